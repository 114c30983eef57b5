package dev.moire.internal.spark;

import dev.moire.internal.job.JobException;
import dev.moire.internal.job.batch.Outcome;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.fs.Path;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.Function;
import org.apache.spark.util.TaskInterruptListener;
import scala.Tuple2;

/** Writes one piece on an executor, and gives its error or else the empty string. */
record Task(Shipment shipment, String staging, Painter painter)
    implements Function<Tuple2<String, String>, String> {
  /** Makes the bytes of a piece. */
  interface Painter extends Serializable {
    void paint(ExecutorState state, Piece piece, OutputStream out, RenderControl control)
        throws IOException;
  }

  @Override
  public String call(Tuple2<String, String> pair) throws ScriptException {
    var piece = new Piece(pair._1(), pair._2());
    ExecutorState state = ExecutorState.of(shipment);
    TaskContext context = TaskContext.get();
    var cancellation = new Cancellation();
    context.addTaskInterruptListener((TaskInterruptListener) (_, _) -> cancellation.cancel());
    int cores = Math.max(1, context.cpuAmount().intValue());
    var control =
        new RenderControl(
            state.output().threads(cores), cancellation, _ -> {}, System.out::println);
    try {
      state
          .storage()
          .write(
              new Path(piece.target()),
              new Path(staging),
              out -> painter.paint(state, piece, out, control));
      return "";
    } catch (IOException e) {
      return error(piece, JobException.about(piece.target(), e), context);
    } catch (RuntimeException | OutOfMemoryError e) {
      return error(piece, e, context);
    }
  }

  private static String error(Piece piece, Throwable failure, TaskContext context) {
    context.killTaskIfInterrupted();
    return Outcome.failed(piece.source(), piece.target(), failure).error();
  }
}
