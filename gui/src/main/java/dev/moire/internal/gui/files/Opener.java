package dev.moire.internal.gui.files;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.store.Snapshot;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.param.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.scene.input.Clipboard;

/** Brings images, scripts, presets and library filters into the document. */
public final class Opener implements AutoCloseable {
  private static final String NEW_SCRIPT =
      """
      filter untitled (image in, float amount: 0 - 1 (0.2))
        shift = amount * sin(y * 10 + t * 2 * pi) / 10;
        in(xy + xy:[shift, 0])
      end
      """;

  private final EditorContext context;
  private final EditorModel model;
  private final Saver saver;
  private final ImageLoader loader;

  /** The input, or the image that is on its way to being it. */
  private ImageSource wanted = ImageSource.Sample.LANDSCAPE;

  public Opener(EditorContext context, Saver saver) {
    this.context = context;
    this.model = context.model();
    this.saver = saver;
    loader = new ImageLoader(context);
  }

  /** Whether a file's name says that it is an image. */
  public static boolean isImage(Path file) {
    return FileKind.IMAGE.includes(file);
  }

  public void chooseAny() {
    context.picker().open("Open", FileKind.ANY).ifPresent(this::open);
  }

  public void choosePreset() {
    context.picker().open("Load preset", FileKind.RECIPE).ifPresent(this::openPreset);
  }

  public void chooseScriptToStack() {
    context
        .picker()
        .open("Add a script to the stack", FileKind.SCRIPT)
        .flatMap(this::readScript)
        .ifPresent(this::stack);
  }

  /** Asks for the image of a parameter. That of the stack's first inlet is the input. */
  public void chooseImage(Slot slot, Parameter parameter) {
    context
        .picker()
        .open(
            "Choose the image for " + parameter.name(),
            parameter.role() == Parameter.Role.LUT ? FileKind.TABLE : FileKind.IMAGE)
        .ifPresent(
            file -> {
              if (slot.inlet().equals(Optional.of(parameter))) {
                openImage(new ImageSource.File(file));
              } else {
                bindImage(slot, parameter.name(), file);
              }
            });
  }

  /** Opens a script or a preset by its extension, and anything else as an image. */
  public void open(Path file) {
    if (FileKind.SCRIPT.includes(file)) {
      readScript(file).ifPresent(this::replaceSelected);
    } else if (FileKind.PRESET.includes(file)) {
      openPreset(file);
    } else {
      openImage(new ImageSource.File(file));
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
      Predicate<Path> isText = f -> FileKind.SCRIPT.includes(f) || FileKind.PRESET.includes(f);
      // Questions about unsaved text must wait until the drop is over.
      Platform.runLater(
          () -> {
            files.stream().filter(isText.negate()).findFirst().ifPresent(this::open);
            files.stream().filter(isText).findFirst().ifPresent(this::open);
          });
    } else if (content.hasImage()) {
      openImage(new ImageSource.Pasted(content.getImage()));
    } else {
      context.notice().set("The clipboard holds no image or file");
    }
  }

  public void openImage(ImageSource source) {
    wanted = source;
    loader.load(
        source,
        photo -> {
          model.input().set(Optional.of(photo));
          photo.file().ifPresent(context.preferences()::remember);
        },
        () -> fallBackFrom(source));
  }

  private void fallBackFrom(ImageSource failed) {
    if (model.input().get().isPresent()) {
      wanted = model.input().get().orElseThrow().source();
    } else if (!(failed instanceof ImageSource.Sample)) {
      openImage(ImageSource.Sample.LANDSCAPE);
    }
  }

  private void bindImage(Slot slot, String parameter, Path file) {
    loader.load(
        new ImageSource.File(file),
        photo -> {
          slot.edit(step -> step.withImage(parameter, new ImageRef.File(file)));
          model.provide(file, Optional.of(photo));
        },
        () -> {});
  }

  public void newScript() {
    replaceSelected(Origin.untitled(NEW_SCRIPT));
  }

  /** Puts a library filter in the selected slot's place, on the sample that suits it. */
  public void use(Entry entry) {
    boolean isFirst = !model.hasStepBefore(model.selected().get());
    ImageSource suiting = ImageSource.Sample.suiting(entry);
    if (replaceSelected(Origin.of(entry))
        && isFirst
        && wanted instanceof ImageSource.Sample
        && !wanted.equals(suiting)) {
      openImage(suiting);
    }
  }

  public void stack(Origin origin) {
    model.add(new Slot(origin, context.shelf()));
  }

  public void removeSelected() {
    Slot slot = model.selected().get();
    if (model.stack().get().size() > 1 && saver.settle(List.of(slot))) {
      model.remove(slot);
    }
  }

  private boolean replaceSelected(Origin origin) {
    Slot old = model.selected().get();
    if (!saver.settle(List.of(old))) {
      return false;
    }
    model.replace(old, new Slot(origin, context.shelf()));
    return true;
  }

  private Optional<Origin> readScript(Path file) {
    return context.attempt(
        "Cannot open " + file.getFileName(),
        () -> {
          Origin origin = Origin.of(new FilterRef.File(file), context.shelf().catalogue());
          context.preferences().remember(file);
          return origin;
        });
  }

  private void openPreset(Path file) {
    context
        .attempt(
            "Cannot load " + file.getFileName(),
            () -> Snapshot.of(PresetFile.read(file), context.shelf().catalogue()))
        .filter(_ -> saver.settle(model.stack().get()))
        .ifPresent(
            snapshot -> {
              restore(snapshot);
              context.preferences().remember(file);
            });
  }

  /** Replaces the stack and the settings, and the input if the snapshot names one. */
  public void restore(Snapshot snapshot) {
    snapshot.input().map(ImageSource.File::new).ifPresent(this::openImage);
    List<Slot> slots = new ArrayList<>();
    Document document = snapshot.document();
    for (int i = 0; i < document.steps().size(); i++) {
      var slot = new Slot(snapshot.origins().get(i), context.shelf());
      slot.text().set(snapshot.text(i));
      slot.step().set(document.steps().get(i));
      slots.add(slot);
    }
    model.open(slots, document.output(), document.setup());
    for (Path file : document.steps().stream().flatMap(EditorModel::filesOf).distinct().toList()) {
      loader.load(
          new ImageSource.File(file),
          photo -> model.provide(file, Optional.of(photo)),
          () -> model.provide(file, Optional.empty()));
    }
  }

  @Override
  public void close() {
    loader.close();
  }
}
