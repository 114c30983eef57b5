package dev.moire.internal.gui.files;

import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.job.Failures;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Decodes images off the UI thread, and hands them over in the order they were asked for. */
final class ImageLoader implements AutoCloseable {
  private final EditorContext context;
  private final ExecutorService executor = Tasks.thread("decoder");

  ImageLoader(EditorContext context) {
    this.context = context;
  }

  /** The consumer comes to own the image. A failure is shown, and then the last argument runs. */
  void load(ImageSource source, Consumer<Photo> onLoaded, Runnable onFailure) {
    String notice = "Opening " + source.title() + "…";
    context.notice().set(notice);
    executor.execute(
        () -> {
          Runnable outcome = decode(source, onLoaded, onFailure);
          Platform.runLater(
              () -> {
                if (notice.equals(context.notice().get())) {
                  context.notice().set("");
                }
                if (!executor.isShutdown()) {
                  outcome.run();
                }
              });
        });
  }

  private Runnable decode(ImageSource source, Consumer<Photo> onLoaded, Runnable onFailure) {
    try {
      Photo photo = Photo.load(source, context.engine());
      List<String> remarks = new ArrayList<>(photo.decoded().warnings());
      if (photo.decoded().metadata().recipe().isPresent()) {
        remarks.add(source.title() + " holds a recipe: Load preset opens it");
      }
      return () -> {
        onLoaded.accept(photo);
        if (!remarks.isEmpty()) {
          context.notice().set(String.join("; ", remarks));
        }
      };
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return () -> {
        context.dialogs().error("Cannot open " + source.title(), Failures.describe(e));
        onFailure.run();
      };
    }
  }

  @Override
  public void close() {
    executor.shutdown();
  }
}
