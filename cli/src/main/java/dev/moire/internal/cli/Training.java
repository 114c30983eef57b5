package dev.moire.internal.cli;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.scene.Cancellation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The run that the launcher records for the JDK's ahead-of-time cache: what users do most. */
public final class Training {
  private Training() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("moire-training");
    String png = folder.resolve("in.png").toString();
    String jpeg = folder.resolve("in.jpg").toString();
    String out = folder.resolve("out.png").toString();
    Engine.preload();
    try {
      run(folder, "render", "mandelbrot", "-s", "256x256", "-o", png);
      run(folder, "render", "twirl", png, "-Dangle=2", "-o", out);
      run(folder, "render", "twirl", png, "--then", "invert", "-o", jpeg);
      run(folder, "-i", "-Din=" + jpeg, "filter f (image in) in(xy * 2) end", out);
    } finally {
      for (String file : List.of(png, jpeg, out)) {
        Files.deleteIfExists(Path.of(file));
      }
      Files.delete(folder);
    }
  }

  private static void run(Path folder, String... arguments) {
    var terminal = new Terminal(System.in, System.out, System.err, Terminal.Kind.LOG);
    var _ = Moire.run(new Context(terminal, new Cancellation(), folder), arguments);
  }
}
