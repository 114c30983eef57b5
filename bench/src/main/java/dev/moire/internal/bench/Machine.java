package dev.moire.internal.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says on what a run was made. */
final class Machine {
  private static final Pattern VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+|(?<=libHalide)\\d+");

  private Machine() {}

  /** A program's name with the first version number in what it prints about itself. */
  static String version(Tool tool, String banner) {
    Matcher number = VERSION.matcher(banner);
    return number.find() ? tool.title() + " " + number.group() : tool.title();
  }

  /** The host's instructions, and AVX2 beside them where that is a step down. */
  static List<Level> levels() throws IOException {
    return cpuinfo().stream().anyMatch(line -> line.contains(" avx512f"))
        ? List.of(Level.HOST, Level.AVX2)
        : List.of(Level.HOST);
  }

  private static List<String> cpuinfo() throws IOException {
    return Files.readAllLines(Path.of("/proc/cpuinfo"));
  }

  static String describe(List<String> versions) throws IOException {
    List<String> software = new ArrayList<>(versions);
    software.addFirst("Java " + System.getProperty("java.version"));
    return "Measured on "
        + LocalDate.now(ZoneOffset.UTC)
        + " with "
        + Runtime.getRuntime().availableProcessors()
        + " cores of "
        + processor(cpuinfo())
        + " under "
        + System.getProperty("os.name")
        + ". "
        + String.join(", ", software)
        + ".";
  }

  /** A virtual machine's model name says little, so the family and model come with it. */
  static String processor(List<String> cpuinfo) {
    Map<String, String> fields = new HashMap<>();
    for (String line : cpuinfo) {
      String[] parts = line.split(":", 2);
      fields.putIfAbsent(parts[0].strip(), parts[parts.length - 1].strip());
    }
    if (!fields.containsKey("model name")) {
      return System.getProperty("os.arch");
    }
    List<String> flags = List.of(fields.getOrDefault("flags", "").split(" ", -1));
    return fields.get("model name")
        + " (family "
        + fields.get("cpu family")
        + ", model "
        + fields.get("model")
        + (flags.contains("avx512f") ? ", AVX-512" : flags.contains("avx2") ? ", AVX2" : "")
        + (flags.contains("hypervisor") ? ", virtual" : "")
        + ")";
  }
}
