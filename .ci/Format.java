import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs google-java-format on every source file. Arguments: its jar, and "check" or "format". */
final class Format {
  private Format() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    Path jar = Path.of(args[0]);
    Path list = jar.resolveSibling("formatted-files.txt");
    try (Stream<Path> files = Files.walk(Path.of(""))) {
      Files.write(list, files.filter(Format::isSource).map(Path::toString).toList());
    }
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(List.of(java, "-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
    command.addAll(
        args[1].equals("format")
            ? List.of("--replace")
            : List.of("--dry-run", "--set-exit-if-changed"));
    command.add("@" + list);
    int status = new ProcessBuilder(command).inheritIO().start().waitFor();
    if (status != 0) {
      System.err.println("To format these files: mvn -N process-sources -Dformatter.mode=format");
    }
    System.exit(status);
  }

  private static boolean isSource(Path file) {
    String name = "/" + file.toString().replace('\\', '/');
    return name.endsWith(".java") && !name.contains("/target/");
  }
}
