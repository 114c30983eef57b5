package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the real launcher in a mock checkout, with shell scripts in place of Maven and the JDK. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final List<String> MODULES =
      List.of("grammar", "imaging", "compiler", "shaders", "filters", "jobs", "cli", "gui");

  @TempDir Path home;
  private Path checkout;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void makeCheckout() throws IOException {
    checkout = home.resolve("my checkout");
    Files.createDirectories(checkout.resolve("launcher"));
    Files.copy(Path.of("../moire"), checkout.resolve("moire"), StandardCopyOption.COPY_ATTRIBUTES);
    try (Stream<Path> parts = Files.list(Path.of("../launcher"))) {
      for (Path part : parts.toList()) {
        Files.copy(part, checkout.resolve("launcher").resolve(part.getFileName()));
      }
    }
    for (String module : MODULES) {
      Path sources = Files.createDirectories(checkout.resolve(module + "/src/main"));
      Files.createFile(sources.resolve("A.java"));
    }
    script("jdk/bin/javac", "");
    Files.writeString(home.resolve("jdk/release"), release("25.0.1"));
    script(
        "jdk/bin/java",
        """
        case $* in
          *Prelinker*) for word; do :; done; echo jar >"$word"; sleep 0.02 ;;
          *AOTMode=record*)
            echo "$*" >>"$HOME/trainings"; echo training
            [ -e "$HOME/slow" ] && sleep 600
            [ ! -e "$HOME/status" ] || exit $(cat "$HOME/status") ;;
          *AOTMode=create*) for word; do :; done; echo cache >"${word#*=}" ;;
          *) printf '%s\\n' "$@"; exit 7 ;;
        esac\
        """);
    script(
        "bin/mvn",
        """
        echo chatter; echo "$*" >>"$HOME/builds"; sleep 0.1
        [ -e broken ] && exit 1
        for m in %s; do
          mkdir -p $m/target/launcher; : >$m/target/launcher/moire-$m-1.jar
          echo "$HOME/builds" >$m/target/launcher/libraries
        done\
        """
            .formatted(String.join(" ", MODULES)));
    Files.createSymbolicLink(home.resolve("bin/moire"), Path.of("../my checkout/moire"));
  }

  @Test
  void argumentsAndStatusPassThroughALinkAndNoChatterDoes() throws Exception {
    Process process = start("render", "a b", "", "*");

    assertThat(output(process))
        .endsWith("dev.moire.internal.cli.Main\nrender\na b\n\n*\n")
        .doesNotContain("chatter", "training", "gui.jar");
    assertThat(process.waitFor()).isEqualTo(7);
  }

  @Test
  void severalAtOnceBuildOnce() throws Exception {
    List<Process> processes = List.of(start("list"), start("list"), start("list"));

    for (Process process : processes) {
      assertThat(output(process)).contains("-XX:AOTCache=").endsWith("list\n");
    }
    assertThat(builds()).hasSize(1);
  }

  @Test
  void aChangedOrDeletedSourceGivesANewBuildWithANewCache() throws Exception {
    String first = cache();
    assertThat(cache()).isEqualTo(first);

    Path source = checkout.resolve("jobs/src/main/A.java");
    Files.setLastModifiedTime(source, FileTime.from(Instant.now()));
    String second = cache();
    Files.delete(source);

    assertThat(List.of(first, second, cache())).doesNotHaveDuplicates();
    assertThat(builds()).hasSize(3);
  }

  @Test
  void anUpdatedJdkGetsANewCache() throws Exception {
    String first = cache();
    Files.writeString(home.resolve("jdk/release"), release("25.0.2"));

    assertThat(cache()).isNotEqualTo(first);
    assertThat(builds()).hasSize(1);
  }

  @Test
  void onlyTheEditorBuildsTheEditor() throws Exception {
    output(start("list"));

    assertThat(output(start("gui"))).contains("gui.jar");
    assertThat(builds()).extracting(line -> line.contains("gui")).containsExactly(false, true);
  }

  @Test
  void aFailedBuildRunsNothing() throws Exception {
    Files.createFile(checkout.resolve("broken"));
    Process process = start("list");

    assertThat(output(process)).isEmpty();
    assertThat(process.waitFor()).isEqualTo(1);
    assertThat(home.resolve("errors")).content().contains("chatter", "the build failed");
  }

  @Test
  @Timeout(60)
  void aFirstStartThatIsKilledHoldsUpNoLaterOne() throws Exception {
    // A process id means nothing in the next container, where this one's is likely in use.
    Path work = Files.createDirectories(checkout.resolve("target/launcher"));
    String living = Long.toString(ProcessHandle.current().pid());
    Files.createSymbolicLink(work.resolve("build.lock"), Path.of(living));
    Files.createFile(home.resolve("slow"));
    Process first = start("list");
    while (first.descendants().noneMatch(child -> child.info().toString().contains("600]"))) {
      Thread.sleep(20);
    }
    List<ProcessHandle> children = first.descendants().toList();
    first.destroyForcibly().waitFor();
    children.forEach(ProcessHandle::destroyForcibly);
    Files.delete(home.resolve("slow"));

    assertThat(output(start("list"))).contains("-XX:AOTCache=").endsWith("list\n");
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "130, 2", "137, 2"})
  void aTrainingThatFailsIsTriedAgainOnlyIfItWasStopped(String status, int tries) throws Exception {
    Files.writeString(home.resolve("status"), status);

    assertThat(output(start("list")) + output(start("list")))
        .doesNotContain("-XX:AOTCache=")
        .endsWith("list\n");
    assertThat(trainings()).hasSize(tries);
  }

  @ParameterizedTest
  @CsvSource({"'', cache", ".jar, jar"})
  void aDamagedCacheIsMadeAgain(String ending, String contents) throws Exception {
    Path file = Path.of(cache().substring("-XX:AOTCache=".length()) + ending);
    Files.writeString(file, "x", StandardOpenOption.WRITE);
    // Some versions of bash compare whole seconds.
    Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(2)));

    assertThat(cache()).isEqualTo(cache());
    assertThat(file).hasContent(contents);
    assertThat(trainings()).hasSize(2);
  }

  @Test
  void theCacheHoldsNoCodeForOneCpu() throws Exception {
    assertThat(output(start("list"))).contains("-XX:-AOTAdapterCaching");
    assertThat(trainings()).singleElement().asString().contains("-XX:-AOTAdapterCaching");
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+UseG1GC, UseG1GC = true",
    "JDK_JAVA_OPTIONS, -XX:+UseParallelGC, UseParallelGC = true",
    "MOIRE_JAVA_OPTIONS, -Xmx64m, MaxHeapSize = 67108864",
    "_JAVA_OPTIONS, -XX:MaxHeapSize=64m, UseSerialGC = true",
    "JAVA_TOOL_OPTIONS, -XX:MaxRAMPercentage=30, MaxRAMPercentage = 30",
    "JAVA_TOOL_OPTIONS, -Xshare:off, UseSerialGC = true"
  })
  void aRealJvmStartsWithTheUsersOwnOptions(String variable, String option, String result)
      throws Exception {
    environment.put(variable, option);
    List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
    output(start("list")).lines().takeWhile(word -> !word.equals("-cp")).forEach(command::add);
    command.addAll(List.of("-XX:+PrintFlagsFinal", "-version"));
    var java = new ProcessBuilder(command).redirectErrorStream(true);
    java.environment().put(variable, option);
    Process process = java.start();

    assertThat(output(process)).containsIgnoringWhitespaces(result);
    assertThat(process.waitFor()).isZero();
  }

  private static String release(String version) {
    return "JAVA_RUNTIME_VERSION=\"" + version + "+8\"\nJAVA_VERSION=\"" + version + "\"\n";
  }

  private void script(String name, String body) throws IOException {
    Path file = home.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body + "\n");
    assertThat(file.toFile().setExecutable(true)).isTrue();
  }

  private Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of("bin/moire"));
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectError(home.resolve("errors").toFile());
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put("HOME", home.toString());
    builder.environment().put("JAVA_HOME", home + "/jdk");
    builder.environment().put("PATH", home + "/bin:" + System.getenv("PATH"));
    return builder.start();
  }

  private static String output(Process process) throws IOException {
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  private String cache() throws IOException {
    return output(start("list"))
        .lines()
        .filter(word -> word.startsWith("-XX:AOTCache="))
        .findFirst()
        .orElseThrow();
  }

  private List<String> builds() throws IOException {
    return Files.readAllLines(home.resolve("builds"));
  }

  private List<String> trainings() throws IOException {
    return Files.readAllLines(home.resolve("trainings"));
  }
}
