package dev.moire.internal.gui.model;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.tree.Filter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The open images of a project and the jobs that render it, kept up to date as it changes. */
final class LiveJobs implements AutoCloseable {
  final ImageStore images;
  final JobBuilder builder;
  final ClipPlayer clips;
  final ReadOnlyObjectWrapper<Optional<Photo>> input =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  final ReadOnlyObjectWrapper<Optional<Job>> output = new ReadOnlyObjectWrapper<>(Optional.empty());
  final ReadOnlyObjectWrapper<Optional<Job>> viewed = new ReadOnlyObjectWrapper<>(Optional.empty());
  private Set<ImageSource> wanted = Set.of();

  /**
   * The listeners hear of each image or frame that has been decoded, and of a frame that cannot be.
   */
  LiveJobs(
      Engine engine,
      Function<Step, Optional<Filter>> filters,
      Runnable onDecoded,
      Consumer<String> onFailure) {
    images = new ImageStore(engine, onDecoded);
    builder = new JobBuilder(images, filters);
    clips = new ClipPlayer(onDecoded, onFailure);
  }

  /**
   * Follows a project at a time. Returns what is wrong with the picture as a whole.
   *
   * @param shown the project's document, or the one that the preview shows in its place
   */
  Optional<String> follow(Project project, Document shown, float time) {
    Optional<String> lost = images.failure(project.photo());
    ImageSource photo = lost.isPresent() ? ImageSource.Sample.LANDSCAPE : project.photo();
    wanted = new LinkedHashSet<>(List.of(photo, project.photo()));
    Stream.concat(
            Stream.of(project.document()),
            project.snapshots().stream().map(Project.Snapshot::document))
        .flatMap(JobBuilder::files)
        .forEach(wanted::add);
    images.request(wanted);
    input.set(images.get(photo));
    try {
      Optional<DecodedImage> image =
          input.get().filter(_ -> builder.isReady(project.document())).map(Photo::decoded);
      output.set(image.map(found -> build(project.document(), found, time)));
      output.get().ifPresent(clips::seek);
      viewed.set(
          (shown.equals(project.document())
                  ? output.get()
                  : image.map(found -> build(shown, found, time)))
              .map(clips::present));
      return lost.map(cause -> "The sample stands in for the photo: " + cause);
    } catch (DocumentException | ImageException e) {
      output.set(Optional.empty());
      viewed.set(Optional.empty());
      return Optional.of("There is no picture, since " + e.getMessage());
    }
  }

  /** Frees the images that the project no longer has, once nothing shows them. */
  void freeUnused() {
    images.freeAllBut(wanted);
    clips.closeAllBut(images.clips());
  }

  /** Empty if the document has no picture, or not yet. */
  Optional<Job> jobOf(Document document, DecodedImage image, float time) {
    try {
      return builder.isReady(document)
          ? Optional.of(clips.present(build(document, image, time)))
          : Optional.empty();
    } catch (DocumentException | ImageException _) {
      return Optional.empty();
    }
  }

  private Job build(Document document, DecodedImage image, float time) {
    return builder.build(document.withSetup(document.setup().withTime(time)), image);
  }

  @Override
  public void close() {
    clips.close();
    images.close();
  }
}
