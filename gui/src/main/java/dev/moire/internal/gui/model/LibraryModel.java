package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.catalogue.Problem;
import dev.moire.internal.check.Script;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/**
 * Where the editor finds and checks scripts. The list of filters is read off the UI thread, as a
 * folder of the user's may hold hundreds.
 */
public final class LibraryModel implements AutoCloseable {
  private record Contents(List<Entry> entries, List<Problem> problems) {}

  /** The catalogue of the command line, and one for each folder that was added in the editor. */
  private record Catalogues(Catalogue usual, Map<Path, Catalogue> added) {}

  /** More than the different scripts of any likely stack. */
  private static final int KEPT_SCRIPTS = 256;

  private final List<Path> folders;
  private final Path own;
  private final ObservableList<Path> added = FXCollections.observableArrayList();
  private final LatestTask reader = new LatestTask("catalogue");
  private final ObjectProperty<Contents> contents =
      new SimpleObjectProperty<>(new Contents(List.of(), List.of()));
  private final ExecutorService checking = Tasks.thread("checker");
  private final Map<FilterRef, ScriptOrigin> origins = new HashMap<>();

  // These belong to the checking thread.
  private final SequencedMap<Source, StepScript.CheckResult> checked = new LinkedHashMap<>();
  private @Nullable Catalogues checkedAgainst;

  private volatile Catalogues catalogues;

  /** The folders of {@code -L}, and the user's own. Nothing is listed until {@link #list}. */
  public LibraryModel(List<Path> folders, Path own) {
    this.folders = folders.stream().map(Path::toAbsolutePath).toList();
    this.own = own;
    catalogues = new Catalogues(Catalogue.of(this.folders, own), Map.of());
  }

  /** Reads the folders again, as after a script was saved. */
  public void refresh() {
    Map<Path, Catalogue> further = new LinkedHashMap<>();
    added.forEach(
        folder ->
            further.put(
                folder,
                Catalogue.of(Stream.concat(Stream.of(folder), folders.stream()).toList(), own)));
    catalogues = new Catalogues(Catalogue.of(folders, own), further);
    forgetFiles();
    list();
  }

  /** Starts listing the filters. */
  public void list() {
    Catalogues now = catalogues;
    reader.submit(_ -> contents(now), contents::set, _ -> {});
  }

  private static Contents contents(Catalogues all) {
    Set<Entry> entries = new LinkedHashSet<>(all.usual().entries());
    Set<Problem> problems = new LinkedHashSet<>(all.usual().problems());
    all.added()
        .forEach(
            (folder, catalogue) -> {
              for (Entry entry : catalogue.entries()) {
                if (isWithin(entry.source(), folder)) {
                  String top = String.valueOf(folder.getFileName());
                  entries.add(
                      new Entry(
                          entry.name(),
                          entry.category().equals("user") ? top : top + " / " + entry.category(),
                          entry.origin(),
                          entry.source()));
                }
              }
              problems.addAll(catalogue.problems());
            });
    return new Contents(List.copyOf(entries), List.copyOf(problems));
  }

  private static boolean isWithin(Source source, Path folder) {
    return source.name().startsWith(folder + folder.getFileSystem().getSeparator());
  }

  /** Those of {@code -L}. */
  public List<Path> folders() {
    return folders;
  }

  /** The folder of the user's own filters. */
  public Path own() {
    return own;
  }

  /**
   * Further folders to choose from; {@link #refresh} reads them. Steps name their scripts by file,
   * so these never change what a name means.
   */
  public ObservableList<Path> added() {
    return added;
  }

  /** As last refreshed; any thread may ask. */
  public Catalogue catalogue() {
    return catalogues.usual();
  }

  /** Where a script finds what it calls; any thread may ask. */
  public Catalogue catalogueFor(Source source) {
    Catalogues now = catalogues;
    return now.added().entrySet().stream()
        .filter(folder -> isWithin(source, folder.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(now.usual());
  }

  /** A script as it was when it was first asked for. */
  public ScriptOrigin origin(FilterRef ref) {
    return ref instanceof FilterRef.Inline(String text)
        ? ScriptOrigin.untitled(text)
        : origins.computeIfAbsent(ref, _ -> ScriptOrigin.orMissing(ref, catalogue()));
  }

  /** Reads the files that are known again. The text of one that has gone stays. */
  void rereadFiles() {
    origins.replaceAll(
        (ref, old) ->
            Optional.of(ScriptOrigin.orMissing(ref, catalogue()))
                .filter(now -> now.problem().isEmpty())
                .orElse(old));
  }

  /** Lets {@link #origin} read each file again. */
  public void forgetFiles() {
    origins.clear();
  }

  /** Empty if the script is missing or has errors. */
  public Optional<Filter> filter(FilterRef ref) {
    ScriptOrigin origin = origin(ref);
    return checkNow(origin, origin.source().text()).filter();
  }

  /** A queue for one script on the thread where all are checked. */
  LatestTask checker() {
    return new LatestTask(checking);
  }

  /** Waits for the checking thread, whose stack is deep enough for any script. */
  public StepScript.CheckResult checkNow(ScriptOrigin origin, String text) {
    return CompletableFuture.supplyAsync(() -> check(origin, text), checking).join();
  }

  /** For the checking thread. Steps with one script get one filter, and so share machine code. */
  StepScript.CheckResult check(ScriptOrigin origin, String text) {
    // An edited library filter is the user's script, which sees the user's folders.
    boolean asItWas = origin.file().isPresent() || text.equals(origin.source().text());
    var source = new Source(asItWas ? origin.source().name() : ScriptOrigin.UNTITLED, text);
    if (origin.problem().isPresent() && text.isEmpty()) {
      return failure(source, origin.problem().get());
    }
    if (!catalogues.equals(checkedAgainst)) {
      checked.clear();
      checkedAgainst = catalogues;
    }
    StepScript.CheckResult result = checked.computeIfAbsent(source, this::checkAfresh);
    checked.putLast(source, result);
    if (checked.size() > KEPT_SCRIPTS) {
      checked.pollFirstEntry();
    }
    return result;
  }

  private StepScript.CheckResult checkAfresh(Source source) {
    try {
      Script script = Scripts.checkText(source, catalogueFor(source));
      return new StepScript.CheckResult(source, script.warnings(), Optional.of(script.main()));
    } catch (ScriptException e) {
      return new StepScript.CheckResult(source, e.diagnostics(), Optional.empty());
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      return failure(source, Failures.describe(e));
    }
  }

  private static StepScript.CheckResult failure(Source source, String message) {
    var error = new Diagnostic(Diagnostic.Severity.ERROR, source, new Span(0, 0), message, "");
    return new StepScript.CheckResult(source, List.of(error), Optional.empty());
  }

  /** Empty until the first reading ends. */
  public ObservableValue<List<Entry>> entries() {
    return contents.map(Contents::entries);
  }

  public ObservableValue<List<Problem>> problems() {
    return contents.map(Contents::problems);
  }

  @Override
  public void close() {
    reader.close();
    checking.shutdown();
  }
}
