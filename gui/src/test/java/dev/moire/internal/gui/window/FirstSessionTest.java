package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.store.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class FirstSessionTest extends EditorFixture {
  @Test
  void opensOnTheSampleWithAFilterRunning() {
    launch();

    Pixels twirled = preview();
    click("#stack .check-box");

    expectText("#script-title", "twirl");
    assertThat(twirled.colours()).hasSizeGreaterThan(1000);
    assertThat(preview()).isNotEqualTo(twirled);
  }

  @Test
  void previewExportAndPresetAgreeAfterAWholeSession() {
    launch();
    choices.add(photo);
    click("#open");
    expectText("#image-name", "my photo.png  ·  240 × 160");
    click("#actual-size");
    Pixels twirl = preview();

    shortcut(KeyCode.L);
    type("droste");
    click("#library .thumbnail");
    expectText("#script-title", "droste");
    Pixels droste = preview();
    assertThat(droste).isNotEqualTo(twirl);

    drag(middle("#handle-centre"), 30, -20);
    Pixels moved = preview();
    assertThat(moved).isNotEqualTo(droste);
    assertThat(middle("#handle-centre").distance(in("#picture", 150, 60))).isLessThan(1.5);

    click("#code");
    shortcut(KeyCode.END);
    type("?");
    find("#problems .danger");
    assertThat(preview()).isEqualTo(moved);
    robot.type(KeyCode.BACK_SPACE);
    type("# mine");
    assertThat(preview()).isEqualTo(moved);

    click(in("#picture", 30, 40));
    expectText("#inspected-colour", "#%06x".formatted(moved.at(30, 40)));

    click("#stack-add");
    type("vignette\n");
    expectText("#script-title", "vignette");
    Pixels stacked = preview();
    assertThat(stacked.at(0, 0) >> 8 & 0xff).isLessThan(moved.at(0, 0) >> 8 & 0xff);
    assertThat(stacked.at(120, 80)).isEqualTo(moved.at(120, 80));

    choices.add(folder.resolve("look"));
    shortcut(KeyCode.S);
    expectText("#notice", "Saved look.json");
    assertThat(Pixels.read(export("out.png"))).isEqualTo(stacked);
    assertThat(renderPreset(folder.resolve("look.json"), photo)).isEqualTo(stacked);
  }

  @Test
  void theStackIsReorderedSwitchedAndShortened() {
    open("grayColor(0.2)");
    choices.add(write("more.mm", "filter more (image in) grayColor(red(in(xy)) + 0.4) end"));
    click("_Step");
    click("Add a _script file…");
    assertThat(preview().colours()).containsExactly(0x999999);

    click("#stack-up");
    assertThat(preview().colours()).containsExactly(0x333333);
    click("#stack-down");
    click("#stack .list-cell:selected .check-box");
    assertThat(preview().colours()).containsExactly(0x333333);
    click("#stack .list-cell:selected .check-box");
    assertThat(preview().colours()).containsExactly(0x999999);
    click("#stack-remove");
    assertThat(preview().colours()).containsExactly(0x333333);
  }

  @Test
  void thumbnailsShowTheUsersImageAndABrokenFileHidesNothing() throws IOException {
    Files.createDirectories(config().resolve("filters"));
    write("config/filters/aaa.mm", "filter aaa (image in) rgbColor(0, 0, red(in(xy))) end");
    write("config/filters/broken.mm", "filter broken (");
    open("in(xy)");

    shortcut(KeyCode.L);
    type("aaa");

    expectText("#library-problems", "1 file has a problem");
    Ui.eventually(
        () -> {
          assertThat(now("#library .image-view", ImageView.class).getImage()).isNotNull();
          Pixels thumbnail = drawn("#library .image-view");
          assertThat(thumbnail.at(thumbnail.width() / 2, 20)).isBetween(115, 125);
        });
  }

  @Test
  void aFolderJoinsTheLibraryAndItsFilterBecomesAFavourite() throws IOException {
    choices.add(Files.createDirectory(folder.resolve("more")));
    Path blue = write("more/blue.mm", "filter all_blue () rgbColor(0, 0, 1) end");
    // With the looks folded there are no thumbnails to compile.
    var preferences = new Preferences(config());
    preferences.put("categories", "Looks");
    preferences.save();
    open("in(xy)");
    shortcut(KeyCode.L);
    click("#add-folder");
    click("More");
    click("All blue");
    assertThat(preview().colours()).containsExactly(0x0000ff);
    assertThat(project().steps())
        .extracting(Step::filter)
        .containsExactly(new FilterRef.File(blue));
    click("#favourite");
    find("Favourites");
  }

  @Test
  void theLayoutAndThemeAreRemembered() {
    open("in(xy)");
    int dark = Ui.get(() -> drawn("#side .bar").at(2, 2));
    click("#theme");
    drag(in("#side", -2, 300), -60, 0);
    choose("#listings", "Slices");
    double width = Ui.get(find("#side", Region.class)::getWidth);
    shortcut(KeyCode.Q);

    open("in(xy)");

    assertThat(width).isCloseTo(350, within(3.0));
    assertThat(Ui.get(find("#side", Region.class)::getWidth)).isCloseTo(width, within(2.0));
    assertThat(dark).isLessThan(0x404040);
    assertThat(Ui.get(() -> drawn("#side .bar").at(2, 2))).isGreaterThan(0xe0e0e0);
    find("#listing");
  }

  @Test
  void theKeyboardGoesRoundThePanelsAndOpensTheReference() {
    open("in(xy)");
    for (String panel : List.of("#code", "#stack", "#preview")) {
      robot.type(KeyCode.F6);
      assertThat(Ui.get(stage.getScene()::getFocusOwner)).isSameAs(find(panel));
    }

    robot.type(KeyCode.F1);

    ListView<?> contents = find("#help-contents", ListView.class);
    int chapters = Ui.get(contents.getItems()::size);
    Ui.run(() -> now("#help-search", TextField.class).setText("smoothstep"));
    assertThat(Ui.get(contents.getItems()::size)).isBetween(1, chapters / 2);
    Ui.eventually(
        () ->
            assertThat(now("#help-text").lookupAll("*"))
                .anyMatch(
                    node -> node instanceof Text text && text.getText().contains("smoothstep")));
  }
}
