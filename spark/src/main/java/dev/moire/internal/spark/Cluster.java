package dev.moire.internal.spark;

import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** The driver's hold on Spark, which starts only when it is first needed. */
final class Cluster implements AutoCloseable {
  /** Up to this many files, each has a task to itself, which evens out their costs best. */
  private static final int MOST_TASKS = 10_000;

  private final SparkConf configuration;
  private @Nullable JavaSparkContext spark;
  private @Nullable HadoopStorage storage;

  Cluster(SparkConf configuration) {
    this.configuration = configuration;
  }

  JavaSparkContext spark() {
    if (spark == null) {
      spark = new JavaSparkContext(configuration);
    }
    return spark;
  }

  HadoopStorage storage() {
    if (storage == null) {
      storage = new HadoopStorage(spark().hadoopConfiguration());
    }
    return storage;
  }

  /**
   * Writes the pieces, and gives the error of each that failed. Spark repeats the tasks of a lost
   * executor. A piece that fails is tried once more, since its executor or the storage may have
   * been at fault.
   */
  Map<Piece, String> run(
      Shipment shipment, Staging staging, List<Piece> pieces, Task.Painter painter) {
    var task = new Task(shipment, staging.folder().toString(), painter);
    return attempt(task, List.copyOf(attempt(task, pieces).keySet()));
  }

  private Map<Piece, String> attempt(Task task, List<Piece> pieces) {
    if (pieces.isEmpty()) {
      return Map.of();
    }
    // Tuples suit every serializer that a cluster may be set to; records do not.
    List<Tuple2<String, String>> pairs =
        pieces.stream().map(piece -> new Tuple2<>(piece.source(), piece.target())).toList();
    List<String> results = collect(task, pairs);
    Map<Piece, String> errors = new HashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      if (!results.get(i).isEmpty()) {
        errors.put(pieces.get(i), results.get(i));
      }
    }
    return errors;
  }

  private List<String> collect(Task task, List<Tuple2<String, String>> pairs) {
    try {
      return spark().parallelize(pairs, Math.min(pairs.size(), MOST_TASKS)).map(task).collect();
    } catch (Exception e) {
      // Scala throws Spark's checked exception without declaring it.
      throw JobException.failure(
          e instanceof SparkException
              ? String.valueOf(e.getMessage()).lines().findFirst().orElse("")
              : Failures.describe(e));
    }
  }

  @Override
  public void close() {
    if (spark != null) {
      spark.close();
    }
  }
}
