package dev.moire.internal.spark;

import dev.moire.internal.cli.Command;
import dev.moire.internal.cli.DocumentOptions;
import dev.moire.internal.cli.OutputOptions;
import dev.moire.internal.job.JobException;
import java.util.List;

/** A command whose work is spread over a cluster. It takes the options of its local namesake. */
abstract sealed class ClusterCommand implements Command permits ClusterBatch, ClusterAnimation {
  final DocumentOptions document = new DocumentOptions();
  final OutputOptions output = new OutputOptions();

  final Cluster cluster;

  ClusterCommand(Cluster cluster) {
    this.cluster = cluster;
  }

  /** The command that a whole command line names. */
  static ClusterCommand of(List<String> words, Cluster cluster) {
    return switch (words.isEmpty() ? "" : words.getFirst()) {
      case "batch" -> new ClusterBatch(cluster);
      case "render" -> new ClusterAnimation(cluster);
      default -> throw JobException.usage("a command is needed: batch or render");
    };
  }
}
