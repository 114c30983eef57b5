package dev.moire.internal.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Checker;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogueTest {
  @TempDir Path given;
  @TempDir Path own;

  @Test
  void foldersJoinTheBundledFiltersUnderTheirTopFoldersName() throws IOException {
    write(given, "retro/deep/any name.MM", filter("sepia", "Browns."));
    write(own, "mine.mm", filter("mine", "Mine."));
    write(own, ".hidden/secret.mm", filter("secret", ""));
    write(own, "notes.txt", filter("notes", ""));

    assertThat(catalogue().entries())
        .hasSize(Catalogue.bundled().entries().size() + 2)
        .filteredOn(entry -> entry.origin() != Entry.Origin.BUNDLED)
        .extracting(entry -> entry.category() + "/" + entry.name() + " " + entry.origin())
        .containsExactly("retro/sepia FOLDER", "user/mine USER");
    assertThat(catalogue().problems()).isEmpty();
  }

  @Test
  void aGivenFolderComesBeforeTheUsersOwnAndThatBeforeTheBundle() throws IOException {
    write(given, "a.mm", filter("twirl", "Given."));
    write(own, "a.mm", filter("twirl", "Own."));
    write(own, "b.mm", filter("invert", "Own."));

    assertThat(catalogue().find("twirl").map(Entry::doc)).contains("Given.");
    assertThat(catalogue().find("invert").map(Entry::doc)).contains("Own.");
    assertThat(catalogue().entries()).hasSameSizeAs(Catalogue.bundled().entries());
  }

  @Test
  void aBrokenFileIsReportedAndHidesNothing() throws IOException, ScriptException {
    write(own, "a.mm", "filter twirl (image in)\n  in(xy) + oops\nend");
    write(own, "b.mm", "filter ((((");
    Files.write(own.resolve("c.mm"), new byte[] {-119, 'P', 'N', 'G', 0, -1});
    write(own, "d.mmc", "(design (node");
    write(own, "e.mm", filter("sound", "Works."));

    assertThat(catalogue().problems())
        .extracting(problem -> Path.of(problem.file()).getFileName().toString())
        .containsExactly("a.mm", "b.mm", "c.mm", "d.mmc");
    assertThat(catalogue().problems().getFirst().message()).contains("a.mm:2:12", "oops");
    assertThat(catalogue().find("twirl").map(Entry::origin)).contains(Entry.Origin.BUNDLED);
    assertThat(catalogue().search("sound works")).hasSize(1);
    assertThat(check("filter f (image in) twirl(in, 1, 1, xy:[0, 0], xy) end").name())
        .isEqualTo("f");
  }

  @Test
  void aBrokenFilterIsFoundByItsNameSoThatItsErrorCanBeShown() throws IOException {
    write(own, "a.mm", "filter mine (image in) oops end");

    assertThat(catalogue().find("mine")).isPresent();
    assertThat(catalogue().search("mine")).noneMatch(entry -> entry.name().equals("mine"));
  }

  @Test
  void aMissingFolderIsReportedUnlessItIsTheUsersOwn() {
    Path missing = given.resolve("missing");

    assertThat(Catalogue.of(List.of(missing), own).problems())
        .extracting(Problem::file)
        .containsExactly(missing.toString());
    assertThat(Catalogue.of(List.of(), missing).problems()).isEmpty();
  }

  @Test
  void aScriptCallsFiltersAndFunctionsOfAnyFolder() throws IOException, ScriptException {
    write(given, "maths.mm", "function halved(c) c / 2 end");
    write(own, "mine.mm", "filter mine (image in) halved(invert(in, xy)) end");

    assertThat(check("filter f (image in) mine(exposure(in, 1), xy) end").name()).isEqualTo("f");
    assertThat(catalogue().problems()).isEmpty();
    assertThat(catalogue().find("halved")).isEmpty();
  }

  @Test
  void aUsersNamesDoNotReachIntoTheBundledScripts() throws IOException, ScriptException {
    write(own, "a.mm", "function weighted() 1 end");
    write(own, "b.mm", "filter premultiply () grayColor(1) end");

    assertThat(check("filter f (image in) blur(in, 0.1, xy) end").name()).isEqualTo("f");
  }

  @Test
  void filtersThatCallEachOtherAreReported() throws IOException {
    write(own, "a.mm", "filter ping (image in) pong(in, xy) end");
    write(own, "b.mm", "filter pong (image in) ping(in, xy) end");

    assertThat(catalogue().problems()).hasSize(2);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLoopOfLinksEnds() throws IOException {
    write(own, "a.mm", filter("mine", ""));
    Files.createSymbolicLink(own.resolve("again"), own);

    assertThat(catalogue().candidates("mine")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "Little-Planet, little_planet",
    "color splash, colour_splash",
    "crystallize, crystallise",
    "Möbius, mobius",
    "gaussian, blur",
    "sepia, monochrome",
    "swirl, twirl",
    "oil, kuwahara",
    "green screen, chroma_key",
    "grayscale, monochrome",
    "transition curl, page_curl"
  })
  void searchFindsAFilterHoweverItIsSpelt(String query, String name) {
    assertThat(Catalogue.bundled().search(query))
        .extracting(Entry::name)
        .contains(name)
        .hasSizeLessThan(5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "irl", "distort/twirl", "../twirl", "weighted", "colour", "TWIRL"})
  void onlyAFiltersOwnNameFindsIt(String name) {
    assertThat(Catalogue.bundled().find(name)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, HOME, '', home/.config/moire",
    "Linux, XDG_CONFIG_HOME, xdg, xdg/moire",
    "Linux, MOIRE_CONFIG, '', home/.config/moire",
    "Mac OS X, XDG_CONFIG_HOME, xdg, home/Library/Application Support/Moire",
    "Windows 11, APPDATA, roaming, roaming/Moire",
    "Windows 11, MOIRE_CONFIG, chosen, chosen"
  })
  void theConfigFolderFollowsThePlatform(
      String system, String variable, String value, Path folder) {
    assertThat(ConfigFolder.locate(system, Path.of("home"), Map.of(variable, value)))
        .isEqualTo(folder);
  }

  private Catalogue catalogue() {
    return Catalogue.of(List.of(given), own);
  }

  private Filter check(String text) throws ScriptException {
    return Checker.check(new Source("test.mm", text), catalogue()).main();
  }

  private static String filter(String name, String doc) {
    return "filter %s (image in) \"%s\" in(xy) end".formatted(name, doc);
  }

  private static void write(Path folder, String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
