package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import java.util.List;

/** Another program that renders the benchmark's filters, on one thread. */
sealed interface Peer permits HalidePeer, GmicPeer, MathMapPeer {
  Tool tool();

  /** What it prints when asked for its version. */
  String banner();

  boolean has(Workload workload);

  /** Writes the two input images in the form that it reads. */
  void prepare(PixelBuffer first, PixelBuffer second);

  /** Times the render alone: no start-up, compilation or files. */
  Run run(Workload workload, int side, Level level);

  /** The seconds of each render, and a picture to hold against Moire's of the same size. */
  record Run(List<Double> seconds, PixelBuffer output) implements AutoCloseable {
    @Override
    public void close() {
      output.close();
    }
  }
}
