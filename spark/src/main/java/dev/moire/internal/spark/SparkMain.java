package dev.moire.internal.spark;

import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.cli.Command;
import dev.moire.internal.cli.Context;
import dev.moire.internal.cli.Runner;
import dev.moire.internal.cli.Terminal;
import dev.moire.internal.scene.Cancellation;
import java.util.List;
import org.apache.spark.SparkConf;

/** What {@code spark-submit} runs on the driver. */
public final class SparkMain {
  static final String NAME = "spark-submit moire-spark.jar";

  private SparkMain() {}

  public static void main(String[] arguments) {
    var terminal = new Terminal(System.in, System.out, System.err, Terminal.Kind.LOG);
    int status;
    try (var cluster = new Cluster(new SparkConf())) {
      var context = new Context(terminal, new Cancellation(), ConfigFolder.filters());
      status = run(cluster, context, List.of(arguments));
    }
    // YARN takes any call of exit for a failure.
    if (status != Command.DONE) {
      System.exit(status);
    }
  }

  static int run(Cluster cluster, Context context, List<String> words) {
    return Runner.run(
        context,
        NAME,
        () -> {
          if (words.equals(List.of("--help"))) {
            context.terminal().result(overview());
            return Command.DONE;
          }
          Command command = ClusterCommand.of(words, cluster);
          return Runner.execute(command, words.subList(1, words.size()), context);
        });
  }

  private static String overview() {
    return """
    Usage: %1$s batch --preset FILE INPUT... -o DIR [OPTION...]
           %1$s render --preset FILE [INPUT...] --frames N -o OUT [OPTION...]

    Runs a batch or an animation on a Spark cluster. Add --help to a command for its options.\
    """
        .formatted(NAME);
  }
}
