package dev.moire.internal.gui.window;

import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.files.ApplyRequest;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * What the editor opens with.
 *
 * @param file the document that holds the project, if there is one
 * @param config where the user's own filters, the layout and unsaved work are kept
 * @param remark what the user should be told, or the empty string
 * @param request if another program waits for a preset
 */
public record Start(
    Project project,
    Optional<Path> file,
    LibraryModel library,
    Path config,
    String remark,
    Optional<ApplyRequest> request) {
  /** Under this key the preferences have the document that was open last. */
  static final String LAST_DOCUMENT = "document";

  private static final String USUAL_FILTER = "twirl";

  private Start(
      Project project, Optional<Path> file, LibraryModel library, Path config, String remark) {
    this(project, file, library, config, remark, Optional.empty());
  }

  /**
   * Reads {@code [-L FOLDER]... [--apply FILE] [FILTER] [INPUT...]}. An image alone is the input,
   * and with neither the last document opens. What cannot be opened is refused here, before there
   * is a window.
   */
  public static Start parse(List<String> arguments, Path config) {
    List<Path> folders = new ArrayList<>();
    Deque<String> words = new ArrayDeque<>(arguments);
    while (words.size() > 1 && words.getFirst().equals("-L")) {
      words.removeFirst();
      folders.add(Path.of(words.removeFirst()));
    }
    var library = new LibraryModel(folders, ConfigFolder.filters(config));
    if (words.size() > 2 && words.getFirst().equals("--apply")) {
      words.removeFirst();
      return applying(Path.of(words.removeFirst()), words, library, config);
    }
    if (words.isEmpty()) {
      return resume(library, config);
    }
    Start start =
        of(
            words.size() == 1 && Opener.isImage(Path.of(words.getFirst()))
                ? USUAL_FILTER
                : words.removeFirst(),
            library,
            config,
            "");
    if (words.isEmpty()) {
      return start;
    }
    Path photo = Path.of(words.getFirst());
    if (!Files.isRegularFile(photo) || !MediaDecoder.seemsClip(photo)) {
      var _ = new ImageDecoder().probe(photo);
    }
    return new Start(
        start.project().withPhoto(new ImageSource.File(photo)), start.file(), library, config, "");
  }

  /** The project belongs to no file, since those that the other program gives will soon be gone. */
  private static Start applying(
      Path answer, Deque<String> words, LibraryModel library, Path config) {
    boolean named = words.size() > 1 && !Opener.isImage(Path.of(words.getFirst()));
    Project project = of(named ? words.removeFirst() : USUAL_FILTER, library, config, "").project();
    Path photo = Path.of(words.removeFirst());
    var _ = new ImageDecoder().probe(photo);
    var request = new ApplyRequest(answer, words.stream().map(Path::of).toList());
    return new Start(
        project
            .withDocument(request.opened(project.document()))
            .withPhoto(new ImageSource.File(photo)),
        Optional.empty(),
        library,
        config,
        "",
        Optional.of(request));
  }

  private static Start resume(LibraryModel library, Path config) {
    try {
      return of(
          new Preferences(config).get(LAST_DOCUMENT, path -> path).orElse(USUAL_FILTER),
          library,
          config,
          "");
    } catch (JobException | InvalidPathException e) {
      return of(
          USUAL_FILTER,
          library,
          config,
          "The last document cannot be opened: " + Failures.describe(e));
    }
  }

  private static Start of(String word, LibraryModel library, Path config, String remark) {
    if (Opener.isDocument(Path.of(word))) {
      return new Start(
          Opener.read(Path.of(word), library).project(),
          Optional.of(Path.of(word)),
          library,
          config,
          remark);
    }
    FilterRef filter = FilterRef.of(word);
    var _ = ScriptOrigin.of(filter, library.catalogue());
    ImageSource sample = ImageSource.Sample.LANDSCAPE;
    if (filter instanceof FilterRef.Named(String name)) {
      Entry entry = library.catalogue().find(name).orElseThrow();
      sample = ImageSource.Sample.suiting(entry);
      filter = ScriptOrigin.refTo(entry);
    } else {
      filter = new FilterRef.File(Path.of(word).toAbsolutePath().normalize());
    }
    Document document =
        Documents.editable(Document.of(List.of(Step.of(filter)), Setup.DEFAULT), library);
    // Every further image of a filter starts as the photo.
    Step step = document.steps().getFirst().rewired(_ -> ImageRef.INPUT);
    return new Start(
        Project.of(document.withSteps(List.of(step)), sample),
        Optional.empty(),
        library,
        config,
        remark);
  }
}
