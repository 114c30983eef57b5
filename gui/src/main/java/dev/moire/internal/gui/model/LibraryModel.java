package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.catalogue.Problem;
import dev.moire.internal.check.Script;
import dev.moire.internal.gui.widget.Latest;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.concurrent.ExecutorService;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The catalogue, read off the UI thread: a folder of the user's may hold hundreds of scripts. */
public final class LibraryModel implements AutoCloseable {
  private record Contents(List<Entry> entries, List<Problem> problems) {}

  /** More than the different scripts of any likely stack. */
  private static final int KEPT_SCRIPTS = 256;

  private final List<Path> folders;
  private final Path own;
  private final Latest reader = new Latest("catalogue");
  private final ObjectProperty<Contents> contents =
      new SimpleObjectProperty<>(new Contents(List.of(), List.of()));
  private final ExecutorService checking = Tasks.thread("checker");

  // These belong to the checking thread.
  private final SequencedMap<Source, Script> checked = new LinkedHashMap<>();
  private @Nullable Catalogue checkedAgainst;

  private volatile Catalogue catalogue;

  /** The folders of {@code -L}, and the user's own. */
  public LibraryModel(List<Path> folders, Path own) {
    this.folders = folders.stream().map(Path::toAbsolutePath).toList();
    this.own = own;
    catalogue = Catalogue.of(this.folders, own);
    list(catalogue);
  }

  /** Reads the folders again, as after a script was saved. */
  public void refresh() {
    catalogue = Catalogue.of(folders, own);
    list(catalogue);
  }

  private void list(Catalogue fresh) {
    reader.submit(_ -> new Contents(fresh.entries(), fresh.problems()), contents::set, _ -> {});
  }

  public List<Path> folders() {
    return folders;
  }

  /** As last refreshed; any thread may ask. */
  public Catalogue catalogue() {
    return catalogue;
  }

  /** A queue for one slot on the thread where all scripts are checked. */
  Latest checker() {
    return new Latest(checking);
  }

  /** For the checking thread. Steps with one script get one filter, and so share machine code. */
  Script check(Source source) throws ScriptException {
    Catalogue now = catalogue;
    if (!now.equals(checkedAgainst)) {
      checked.clear();
      checkedAgainst = now;
    }
    Script script = checked.get(source);
    if (script == null) {
      script = Scripts.checkText(source, now);
    }
    checked.putLast(source, script);
    if (checked.size() > KEPT_SCRIPTS) {
      checked.pollFirstEntry();
    }
    return script;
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
