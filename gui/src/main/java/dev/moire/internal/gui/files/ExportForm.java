package dev.moire.internal.gui.files;

import dev.moire.internal.gui.preview.Playback;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;

/** The options of an export. It keeps them for the next one. */
sealed interface ExportForm {
  String title();

  Form form();

  /** Without its dot. */
  String extension();

  /** The extensions that the user may type in its place. */
  List<String> alternatives();

  Encoding encoding();

  /** Empty for a still. */
  Optional<Timeline> timeline();

  /** For one image. */
  final class Still implements ExportForm {
    private final Form form = new Form();
    private final Chooser<Optional<PixelFormat>> depth;
    private final NumberField quality;
    private final CheckBox tags = Widgets.named("export-tags", new CheckBox("Keep"));
    private final CheckBox location = Widgets.named("export-location", new CheckBox("Keep"));
    private final CheckBox recipe =
        Widgets.named("export-recipe", new CheckBox("Store in the image"));
    private final Chooser<Optional<ColourSpace>> space =
        new Chooser<>(
            "export-space",
            List.of(
                Optional.empty(),
                Optional.of(ColourSpace.SRGB),
                Optional.of(ColourSpace.DISPLAY_P3),
                Optional.of(ColourSpace.ADOBE_RGB)),
            chosen -> chosen.map(ColourSpace::name).orElse("As the image"),
            _ -> {});
    private FileFormat format = FileFormat.PNG;
    private int percent = Encoding.DEFAULT.quality();

    Still() {
      List<Optional<PixelFormat>> depths = new ArrayList<>(List.of(Optional.empty()));
      Stream.of(PixelFormat.values()).map(Optional::of).forEach(depths::add);
      depth = new Chooser<>("export-depth", depths, Still::name, _ -> {});
      depth.display(Optional.empty());
      quality = NumberField.whole("export-quality", "Quality", percent, 100, n -> percent = n);
      tags.setSelected(true);
      location.setSelected(true);
      location.disableProperty().bind(tags.selectedProperty().not());
      space.display(Optional.empty());
      var formats =
          new Chooser<>("export-format", List.of(FileFormat.values()), Enum::name, this::choose);
      formats.display(format);
      choose(format);
      form.add("Format", formats);
      form.add("Depth", depth);
      form.add("Quality", quality);
      form.add("Colour space", space);
      form.add("Metadata", tags);
      form.add("Location", location);
      form.add("Recipe", recipe);
    }

    private static String name(Optional<PixelFormat> depth) {
      return depth
          .map(
              given ->
                  switch (given) {
                    case U8 -> "8 bits";
                    case U16 -> "16 bits";
                    case F32 -> "Float (16 bits in PNG)";
                  })
          .orElse("As the image");
    }

    private void choose(FileFormat chosen) {
      format = chosen;
      depth.setDisable(chosen.depthFor(PixelFormat.F32) == PixelFormat.U8);
      space.setDisable(!chosen.holdsColourSpace());
      recipe.setDisable(chosen == FileFormat.BMP);
      quality.setDisable(!chosen.isLossy());
    }

    @Override
    public String title() {
      return "Export image";
    }

    @Override
    public Form form() {
      return form;
    }

    @Override
    public String extension() {
      return format.extension();
    }

    @Override
    public List<String> alternatives() {
      return ImageDecoder.EXTENSIONS.stream()
          .filter(extension -> FileFormat.ofExtension(extension).isPresent())
          .toList();
    }

    @Override
    public Encoding encoding() {
      Encoding encoding =
          Encoding.DEFAULT
              .withQuality(percent)
              .withTags(tags.isSelected() ? Encoding.Tags.KEEP : Encoding.Tags.STRIP)
              .withTags(location.isSelected() ? Encoding.Tags.KEEP : Encoding.Tags.STRIP_LOCATION);
      if (!space.isDisable()) {
        encoding = space.getValue().map(encoding::withProfile).orElse(encoding);
      }
      if (recipe.isSelected() && !recipe.isDisable()) {
        encoding = encoding.withRecipe();
      }
      return depth.getValue().map(format::depthFor).map(encoding::withDepth).orElse(encoding);
    }

    @Override
    public Optional<Timeline> timeline() {
      return Optional.empty();
    }
  }

  /** For {@code t} from 0 to 1. */
  final class Animation implements ExportForm {
    private static final int MAX_RATE = 240;
    private static final List<String> EXTENSIONS =
        Stream.concat(
                Stream.of(AnimationFormat.values())
                    .filter(format -> !format.isRaw())
                    .map(AnimationFormat::extension),
                Stream.of(FileFormat.PNG.extension(), FileFormat.JPEG.extension()))
            .toList();

    private final Form form = new Form();
    private final Chooser<String> format =
        new Chooser<>("export-format", EXTENSIONS, Animation::name, _ -> {});
    private final CheckBox loop = Widgets.named("export-loop", new CheckBox("Ends as it starts"));
    private int rate = (int) Timeline.DEFAULT_RATE;
    private int frames = (int) (Playback.SECONDS * Timeline.DEFAULT_RATE);

    Animation() {
      format.display(EXTENSIONS.getFirst());
      loop.setSelected(true);
      form.add("Format", format);
      form.add(
          "Frames",
          NumberField.whole(
              "export-frames", "Frames", frames, Timeline.MAX_FRAMES, n -> frames = n));
      form.add(
          "Frames a second",
          NumberField.whole("export-rate", "Frames a second", rate, MAX_RATE, n -> rate = n));
      form.add("Loop", loop);
    }

    private static String name(String extension) {
      boolean numbered = AnimationFormat.ofFileName("." + extension).isEmpty();
      return extension.toUpperCase(Locale.ROOT) + (numbered ? ", a file for each frame" : "");
    }

    @Override
    public String title() {
      return "Export animation";
    }

    @Override
    public Form form() {
      return form;
    }

    @Override
    public String extension() {
      return format.getValue();
    }

    @Override
    public List<String> alternatives() {
      return EXTENSIONS;
    }

    @Override
    public Encoding encoding() {
      return Encoding.DEFAULT;
    }

    @Override
    public Optional<Timeline> timeline() {
      var course = loop.isSelected() ? Timeline.Course.PERIODIC : Timeline.Course.ONCE;
      return Optional.of(new Timeline(frames, rate, course));
    }
  }
}
