package dev.moire.internal.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A workspace with a few small filters of the user's own, and a 3 by 1 image. */
abstract class WorkspaceTest {
  Workspace moire;

  @BeforeEach
  void fill(@TempDir Path folder) throws IOException {
    moire = new Workspace(folder);
    moire.text(
        "own/lift.mm",
        """
        filter lift (image in, float levels: 0-100 (10) "How many.") "Adds levels."
          grayColor(red(in(xy)) + levels / 255)
        end\
        """);
    moire.text(
        "own/times.mm",
        "filter times (image in, int factor: 0-9 (2)) grayColor(red(in(xy)) * factor) end");
    moire.text(
        "own/minus.mm",
        "filter minus (image in, image other) grayColor(red(in(xy)) - red(other(xy))) end");
    moire.greys("in.png", 10, 20, 100);
  }
}
