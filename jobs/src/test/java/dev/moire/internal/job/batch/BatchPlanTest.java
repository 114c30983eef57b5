package dev.moire.internal.job.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.job.batch.BatchPlan.Existing;
import dev.moire.internal.job.batch.InputFinder.Depth;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchPlanTest {
  @TempDir Path root;

  @BeforeEach
  void makeTree() throws IOException {
    for (String name :
        List.of(
            "b.JPG", "a.png", "notes.txt", "._a.png", "sub/c.png", ".cache/d.png", "out/e.png")) {
      touch("in/" + name);
    }
  }

  @Test
  void aFolderGivesItsVisibleImagesInOrder() {
    assertThat(names(Depth.TOP, "in")).containsExactly("a.png", "b.JPG");
  }

  @Test
  void recursionKeepsTheTreeButStaysOutOfTheOutputFolder() {
    assertThat(names(Depth.RECURSIVE, "in")).containsExactly("a.png", "b.JPG", "sub/c.png");
  }

  @Test
  void aGlobMatchesAsInAShell() {
    assertThat(names(Depth.TOP, "in/*.png")).containsExactly("a.png");
    assertThat(names(Depth.TOP, "in/*/*.png")).containsExactly("c.png");
    assertThat(names(Depth.RECURSIVE, "in/**/*.png")).containsExactly("a.png", "sub/c.png");
  }

  @Test
  void aFileWhoseNameLooksLikeAGlobIsTakenAsItIs() throws IOException {
    touch("in/[a].png");
    assertThat(names(Depth.TOP, "in/[a].png")).containsExactly("[a].png");
  }

  @Test
  void aFileThatIsNamedTwiceIsTakenOnce() {
    assertThat(names(Depth.TOP, "in/sub/../a.png", "in")).containsExactly("a.png", "b.JPG");
  }

  @Test
  void anInputIsNotOverwrittenEvenThroughALinkedFolder() throws IOException {
    Files.createSymbolicLink(root.resolve("alias"), root.resolve("in"));

    assertThatThrownBy(() -> plan("{name}", "alias", Set.of(), Existing.OVERWRITE))
        .hasMessageContaining("a.png is an input and would be overwritten");
  }

  @Test
  void anImageFixedByAValueIsNotOverwritten() throws IOException {
    Set<Path> mask = Set.of(touch("done/a.png"));

    assertThatThrownBy(() -> plan("{name}", "done", mask, Existing.OVERWRITE))
        .hasMessageContaining("is an input");
  }

  @Test
  void anExistingOutputIsRefusedSkippedOrReplacedAsAsked() throws IOException {
    touch("done/a.png");

    assertThatThrownBy(() -> plan("{name}", "done", Set.of(), Existing.REFUSE))
        .hasMessageContaining("a.png exists already");
    assertThat(plan("{name}", "done", Set.of(), Existing.SKIP).tasks())
        .extracting(BatchPlan.Task::done)
        .containsExactly(true, false);
    assertThat(plan("{name}", "done", Set.of(), Existing.OVERWRITE).tasks())
        .extracting(BatchPlan.Task::done)
        .containsExactly(false, false);
  }

  @Test
  void resumingBesideTheInputsDoesNotTakeOutputsForInputs() throws IOException {
    touch("in/a-x.png");

    assertThat(plan("{name}-x", "in", Set.of(), Existing.SKIP).tasks())
        .containsExactly(
            new BatchPlan.Task<>(root.resolve("in/a.png"), root.resolve("in/a-x.png"), true),
            new BatchPlan.Task<>(root.resolve("in/b.JPG"), root.resolve("in/b-x.JPG"), false));
  }

  private Path touch(String name) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    return Files.createFile(root.resolve(name));
  }

  private List<Input<Path>> find(Depth depth, String... words) {
    return new InputFinder(depth, root.resolve("in/out"), _ -> {})
        .find(Stream.of(words).map(word -> root + "/" + word).toList());
  }

  private List<String> names(Depth depth, String... words) {
    return find(depth, words).stream().map(Input::name).toList();
  }

  private BatchPlan<Path> plan(
      String template, String folder, Set<Path> alsoRead, Existing existing) {
    var naming = new Naming(template, Optional.empty());
    return BatchPlan.of(
        new LocalStorage(),
        find(Depth.TOP, "in"),
        alsoRead,
        naming,
        root.resolve(folder),
        existing);
  }
}
