package dev.moire.internal.gui.files;

import dev.moire.internal.document.Job;
import dev.moire.internal.gui.model.Project;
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
import dev.moire.internal.job.TimelineRequest;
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

  SizeFields size();

  /** Shows what suits a job that is about to be exported. */
  default void prepare(Job job, Project project) {
    size().reset(job.canvas());
  }

  /** A list in which the first choice converts nothing. */
  static Chooser<Optional<ColourSpace>> colourSpaces() {
    var spaces =
        new Chooser<Optional<ColourSpace>>(
            "export-space",
            List.of(
                Optional.empty(),
                Optional.of(ColourSpace.SRGB),
                Optional.of(ColourSpace.DISPLAY_P3),
                Optional.of(ColourSpace.ADOBE_RGB)),
            chosen -> chosen.map(ColourSpace::name).orElse("As the image"),
            _ -> {});
    spaces.display(Optional.empty());
    return spaces;
  }

  /** For one image. */
  final class Still implements ExportForm {
    private final Form form = new Form();
    private final SizeFields size = new SizeFields();
    private final Chooser<Optional<PixelFormat>> depth;
    private final NumberField quality;
    private final CheckBox tags = Widgets.named("export-tags", new CheckBox("Keep"));
    private final CheckBox location = Widgets.named("export-location", new CheckBox("Keep"));
    private final CheckBox recipe =
        Widgets.named("export-recipe", new CheckBox("Store in the image"));
    private final Chooser<Optional<ColourSpace>> space = colourSpaces();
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

      var formats =
          new Chooser<>("export-format", List.of(FileFormat.values()), Enum::name, this::choose);
      formats.display(format);
      choose(format);
      form.add("Size", size);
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
    public SizeFields size() {
      return size;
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
    private float seconds = Project.USUAL_SECONDS;
    private int frames = 1;
    private int quality = Encoding.DEFAULT.quality();
    private Optional<Timeline> clip = Optional.empty();
    private final NumberField rateField =
        new NumberField(
            "export-rate", "Frames a second", n -> setRate(NumberField.whole(n, 1, MAX_RATE)));
    private final SizeFields size = new SizeFields();
    private final NumberField count =
        new NumberField(
            "export-frames",
            "Frames",
            n -> setFrames(NumberField.whole(n, 1, Timeline.MAX_FRAMES)));

    Animation() {
      format.display(EXTENSIONS.getFirst());
      form.add("Size", size);
      form.add("Format", format);

      form.add(
          "Quality",
          NumberField.whole("export-quality", "Quality", quality, 100, n -> quality = n));
      form.add("Frames a second", rateField);
      form.add("Frames", count);
      form.add("Loop", loop);
    }

    private void setRate(long wanted) {
      rate = (int) wanted;
      rateField.show(Integer.toString(rate));
      setFrames(Math.round(seconds * rate));
    }

    private void setFrames(long wanted) {
      frames = Math.clamp(wanted, 1, Timeline.MAX_FRAMES);
      count.show(Integer.toString(frames));
    }

    @Override
    public SizeFields size() {
      return size;
    }

    @Override
    public void prepare(Job job, Project project) {
      size.reset(job.canvas());
      seconds = project.seconds();
      setRate(rate);
      loop.setSelected(!job.document().isAnimated());
      // A clip keeps its own frames and their times, and its sound.
      clip = TimelineRequest.WHOLE.timeline(job);
      Stream.of(rateField, count, loop).forEach(control -> control.setDisable(clip.isPresent()));
      clip.ifPresent(
          own -> {
            format.display(AnimationFormat.MP4.extension());
            rateField.show(
                NumberField.format((float) (Math.rint(own.framesPerSecond() * 100) / 100)));
            count.show(Integer.toString(own.frames()));
            loop.setSelected(false);
          });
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
      return Encoding.DEFAULT.withQuality(quality);
    }

    @Override
    public Optional<Timeline> timeline() {
      var course = loop.isSelected() ? Timeline.Course.PERIODIC : Timeline.Course.ONCE;
      return clip.or(() -> Optional.of(new Timeline(frames, rate, course)));
    }
  }
}
