package dev.moire.internal.spark;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/** Local files, where each queued fault cuts one file off as it is closed. */
public final class FaultyFileSystem extends RawLocalFileSystem {
  static final Queue<Throwable> FAULTS = new ConcurrentLinkedQueue<>();

  @Override
  protected OutputStream createOutputStreamWithMode(
      Path file, boolean append, FsPermission permission) throws IOException {
    OutputStream whole = super.createOutputStreamWithMode(file, append, permission);
    Throwable fault = FAULTS.poll();
    if (fault == null) {
      return whole;
    }
    return new FilterOutputStream(whole) {
      private int room = 100;

      @Override
      public void write(int value) throws IOException {
        if (room-- > 0) {
          out.write(value);
        }
      }

      @Override
      public void close() throws IOException {
        out.close();
        if (fault instanceof Error error) {
          throw error;
        }
        throw (IOException) fault;
      }
    };
  }
}
