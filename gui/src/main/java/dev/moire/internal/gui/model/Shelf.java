package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.catalogue.Problem;
import dev.moire.internal.gui.widget.Latest;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The catalogue, read off the UI thread: a folder of the user's may hold hundreds of scripts. */
public final class Shelf implements AutoCloseable {
  private record Contents(List<Entry> entries, List<Problem> problems) {}

  private final List<Path> folders;
  private final Path own;
  private final Latest reader = new Latest("catalogue");
  private final ObjectProperty<Contents> contents =
      new SimpleObjectProperty<>(new Contents(List.of(), List.of()));
  private volatile Catalogue catalogue;

  /** The folders of {@code -L}, and the user's own. */
  public Shelf(List<Path> folders, Path own) {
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
  }
}
