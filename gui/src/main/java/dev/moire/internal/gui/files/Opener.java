package dev.moire.internal.gui.files;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Sizing;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.store.CompositionFile;
import dev.moire.internal.gui.store.ProjectFile;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.job.PresetFile;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;

/** Brings documents, photos, scripts and presets into the editor. */
public record Opener(EditorContext context, Saver saver) {
  private static final String NEW_SCRIPT =
      """
      filter untitled (image in, float amount: 0 - 1 (0.2))
        shift = amount * sin(y * 10 + t * 2 * pi) / 10;
        in(xy + xy:[shift, 0])
      end
      """;

  /** Whether a file's name says that it is an image. */
  public static boolean isImage(Path file) {
    return FileKind.IMAGE.includes(file);
  }

  /** Whether a file's name says that it is a whole document. */
  public static boolean isDocument(Path file) {
    return FileKind.COMPOSITION.includes(file) || PresetFile.isPresetName(file.toString());
  }

  /** Reads a document, a preset or a composition, or throws a {@link JobException}. */
  public static ProjectFile read(Path file, LibraryModel library) {
    library.forgetFiles();
    return CompositionFile.isComposition(file)
        ? new ProjectFile(
            Project.of(CompositionFile.read(file, library), ImageSource.Sample.LANDSCAPE),
            false,
            Optional.empty())
        : ProjectFile.read(file, document -> Documents.editable(document, library));
  }

  public void chooseAny() {
    context.picker().open("Open", FileKind.ANY).ifPresent(this::open);
  }

  /**
   * Takes the steps and settings of a preset, or of an image's recipe, as one edit. The photo
   * stays.
   */
  public void choosePreset() {
    context
        .picker()
        .open("Apply a preset", FileKind.RECIPE)
        .ifPresent(
            file ->
                read(file)
                    .ifPresent(
                        found -> {
                          Document document = found.project().document();
                          context
                              .model()
                              .edit(
                                  "Apply " + file.getFileName(),
                                  project ->
                                      project
                                          .withDocument(
                                              Document.of(List.of(), project.document().setup()))
                                          .withDocument(document)
                                          .withSetup(setup -> setup.withTime(0)));
                          context.model().time().set(document.setup().time());
                        }));
  }

  public void chooseScript() {
    context
        .picker()
        .open("Add a script as a step", FileKind.SCRIPT)
        .flatMap(this::readScript)
        .ifPresent(context.steps()::add);
  }

  /** Asks for an image file, and wires it to a parameter or a mask once it is open. */
  public void chooseImage(Wiring.Port port, boolean isTable) {
    context
        .picker()
        .open("Choose an image", isTable ? FileKind.TABLE : FileKind.IMAGE)
        .map(ImageSource.File::new)
        .ifPresent(
            file ->
                load(
                    file,
                    () -> {
                      if (context.model().project().find(port.step()).isPresent()) {
                        context.steps().connect(new ImageRef.File(file.path()), port);
                      }
                    }));
  }

  /** Opens a document or a script by its extension, and anything else as the photo. */
  public void open(Path file) {
    if (isDocument(file)) {
      openDocument(file);
    } else if (FileKind.SCRIPT.includes(file) || FileKind.DOCUMENT.includes(file)) {
      // A JSON file that is no document is an export of Shadertoy's.
      readScript(file).ifPresent(context.steps()::tryOut);
    } else {
      openPhoto(new ImageSource.File(file));
    }
  }

  /** Whether a clipboard or a drag holds something to open. */
  public static boolean canOpen(Clipboard content) {
    return content.hasFiles() || content.hasImage();
  }

  /** Of several images only the first is opened. */
  public void open(Clipboard content) {
    if (content.hasFiles()) {
      List<Path> files = content.getFiles().stream().map(java.io.File::toPath).toList();
      Predicate<Path> isText = file -> FileKind.SCRIPT.includes(file) || isDocument(file);
      Runnable rest = () -> files.stream().filter(isText).findFirst().ifPresent(this::open);
      // Questions about unsaved changes must wait until the drop is over.
      Platform.runLater(
          () ->
              files.stream()
                  .filter(isText.negate())
                  .findFirst()
                  .ifPresentOrElse(
                      photo ->
                          openPhoto(new ImageSource.File(photo), () -> Platform.runLater(rest)),
                      rest));
    } else if (content.hasImage()) {
      Image image = content.getImage();
      context.attempt("Cannot paste the image", () -> keep(image)).ifPresent(this::open);
    } else {
      context.notice().set("The clipboard holds no image or file");
    }
  }

  /** A pasted image gets a file, so that documents and their copies for recovery can name it. */
  private Path keep(Image image) {
    int width = (int) image.getWidth();
    var copy = new BufferedImage(width, (int) image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    int[] argb = ((DataBufferInt) copy.getRaster().getDataBuffer()).getData();
    image
        .getPixelReader()
        .getPixels(
            0,
            0,
            width,
            copy.getHeight(),
            javafx.scene.image.PixelFormat.getIntArgbInstance(),
            argb,
            0,
            width);
    Path folder = EditorContext.folder(context.config().resolve("pasted"));
    Path file =
        Stream.iterate(1, n -> n + 1)
            .map(n -> folder.resolve("Pasted image " + n + ".png"))
            .filter(Files::notExists)
            .findFirst()
            .orElseThrow();
    try (PixelBuffer pixels = BufferedImages.toBuffer(copy)) {
      ImageEncoder.of(FileFormat.PNG).write(pixels, file);
    }
    return file;
  }

  public void openPhoto(ImageSource source) {
    openPhoto(source, () -> {});
  }

  private void openPhoto(ImageSource source, Runnable then) {
    load(
        source,
        () -> {
          boolean nothingMade = !saver.modified().get() && saver.file().get().isEmpty();
          // A size in pixels was meant for the last photo.
          context
              .model()
              .edit(
                  "Open " + source.title(),
                  project ->
                      project.photo().equals(source)
                          ? project
                          : project
                              .withPhoto(source)
                              .withSetup(
                                  setup ->
                                      setup
                                          .withSize(
                                              setup.size().filter(Sizing.Auto.class::isInstance))
                                          .withBox(Optional.empty())));
          if (nothingMade) {
            saver.markSaved(Optional.empty());
          }
          if (source instanceof ImageSource.File(Path file)) {
            context.preferences().remember(file);
          }
          then.run();
        });
  }

  private void load(ImageSource source, Runnable onLoaded) {
    context
        .model()
        .images()
        .load(
            source,
            _ -> onLoaded.run(),
            message -> context.dialogs().error("Cannot open " + source.title(), message));
  }

  /** Starts afresh on the same photo. */
  public void newDocument() {
    if (saver.mayDiscard()) {
      context
          .model()
          .open(
              Project.of(
                  Document.of(List.of(Documents.UNFILTERED), Setup.DEFAULT),
                  context.model().project().photo()));
      saver.markSaved(Optional.empty());
    }
  }

  public void newScript() {
    context.steps().tryOut(new FilterRef.Inline(NEW_SCRIPT));
  }

  /**
   * Tries a library filter. If it is the only step, a sample gives way to the one that suits it.
   */
  public void tryOut(Entry entry) {
    context.steps().tryOut(ScriptOrigin.refTo(entry));
    Project project = context.model().project();
    if (project.steps().size() == 1 && project.photo() instanceof ImageSource.Sample) {
      ImageSource suiting = ImageSource.Sample.suiting(entry);
      context.model().edit("Open " + suiting.title(), now -> now.withPhoto(suiting));
    }
  }

  private Optional<FilterRef> readScript(Path file) {
    return context.attempt(
        "Cannot open " + file.getFileName(),
        () -> {
          FilterRef ref =
              ScriptOrigin.of(
                      new FilterRef.File(file.toAbsolutePath().normalize()),
                      context.library().catalogue())
                  .ref();
          context.library().forgetFiles();
          context.preferences().remember(file);
          return ref;
        });
  }

  private Optional<ProjectFile> read(Path file) {
    return context.attempt(
        "Cannot open " + file.getFileName(), () -> read(file, context.library()));
  }

  private void openDocument(Path file) {
    // Saving may change the very file, so it is read again after the question.
    read(file)
        .filter(_ -> saver.mayDiscard())
        .flatMap(_ -> read(file))
        .ifPresent(
            found -> {
              context
                  .model()
                  .open(
                      found.namesPhoto()
                          ? found.project()
                          : found.project().withPhoto(context.model().project().photo()));
              saver.markSaved(Optional.of(file));
              context.preferences().remember(file);
            });
  }
}
