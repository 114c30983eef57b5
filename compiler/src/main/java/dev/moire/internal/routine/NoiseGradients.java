package dev.moire.internal.routine;

import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The 256 unit vectors of gradient noise. They are read when this class is first used. */
public final class NoiseGradients {
  static final int COUNT = 256;

  private static final double[] COMPONENTS = read();

  private NoiseGradients() {}

  public static double component(int gradient, int axis) {
    return COMPONENTS[3 * gradient + axis];
  }

  private static double[] read() {
    InputStream table = requireNonNull(NoiseGradients.class.getResourceAsStream("gradients.tsv"));
    try (var reader = new BufferedReader(new InputStreamReader(table, StandardCharsets.UTF_8))) {
      return reader
          .lines()
          .filter(line -> !line.startsWith("#"))
          .flatMap(line -> Arrays.stream(line.split("\t", -1)))
          .mapToDouble(Double::parseDouble)
          .toArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
