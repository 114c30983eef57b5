package dev.moire.internal.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A program to run in a folder, with no shell between. */
record Invocation(Path folder, List<String> words, Map<String, String> environment) {
  Invocation with(Object... more) {
    return new Invocation(
        folder,
        Stream.concat(words.stream(), Stream.of(more).map(Object::toString)).toList(),
        environment);
  }

  Invocation withVariable(String name, String value) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.put(name, value);
    return new Invocation(folder, words, variables);
  }

  /** Runs it to its end and gives its standard output; a failure's message has its last words. */
  String run() {
    Path errors = folder.resolve("errors.txt");
    ProcessBuilder builder =
        new ProcessBuilder(words).directory(folder.toFile()).redirectError(errors.toFile());
    builder.environment().putAll(environment);
    try {
      Process process = builder.start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      int status = process.waitFor();
      if (status != 0) {
        String said = new String(Files.readAllBytes(errors), StandardCharsets.UTF_8).strip();
        throw new BenchmarkException(
            "exit status " + status + ": " + said.substring(said.lastIndexOf('\n') + 1));
      }
      return output;
    } catch (IOException e) {
      throw new BenchmarkException("cannot run " + words.getFirst(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new BenchmarkException("interrupted", e);
    }
  }

  /** The seconds that the whole process takes. */
  double time() {
    return Repetition.secondsOf(this::run);
  }
}
