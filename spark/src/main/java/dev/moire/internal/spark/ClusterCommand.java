package dev.moire.internal.spark;

import dev.moire.internal.cli.ChainOptions;
import dev.moire.internal.cli.Command;
import dev.moire.internal.cli.OutputOptions;
import dev.moire.internal.cli.Syntax;
import dev.moire.internal.job.JobException;
import java.util.List;
import org.apache.spark.SparkConf;

/** A command whose work is spread over a cluster. It takes the options of its local namesake. */
abstract sealed class ClusterCommand implements Command permits ClusterBatch, ClusterAnimation {
  final ChainOptions chain = new ChainOptions();
  final OutputOptions output = new OutputOptions();
  final List<String> words;
  final Cluster cluster;

  ClusterCommand(List<String> words, Cluster cluster) {
    this.words = words;
    this.cluster = cluster;
  }

  /** The command that a whole command line names. */
  static ClusterCommand of(List<String> words, Cluster cluster) {
    return switch (words.isEmpty() ? "" : words.getFirst()) {
      case "batch" -> new ClusterBatch(words, cluster);
      case "render" -> new ClusterAnimation(words, cluster);
      default -> throw JobException.usage("a command is needed: batch or render");
    };
  }

  /** The output options of a command line that the driver has accepted. */
  static OutputOptions outputOf(List<String> words) {
    try (var unused = new Cluster(new SparkConf())) {
      ClusterCommand command = of(words, unused);
      var _ = new Syntax(Main.NAME, command).parse(words.subList(1, words.size()));
      return command.output;
    }
  }
}
