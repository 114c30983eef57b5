package dev.moire.internal.gui.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;

/** The layout, the theme and the recent files. */
public final class Preferences {
  private static final int MAX_RECENT = 10;
  private static final String RECENT = "recent.";

  private final Path file;
  private final Properties values;
  private final ObservableList<Path> recent = FXCollections.observableArrayList();

  public Preferences(Path folder) {
    file = folder.resolve("editor.properties");
    values = VersionedFile.read(file).orElseGet(Properties::new);
    for (int i = 0; i < MAX_RECENT; i++) {
      get(RECENT + i, Path::of).ifPresent(recent::add);
    }
  }

  /** A stored value, unless the parser refuses it with an {@link IllegalArgumentException}. */
  public <T> Optional<T> get(String key, Function<String, T> parser) {
    try {
      return Optional.ofNullable(values.getProperty(key)).map(parser);
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** A stored number, if it is within the bounds. */
  public Optional<Double> number(String key, double lower, double upper) {
    return get(key, Double::valueOf).filter(value -> value >= lower && value <= upper);
  }

  public void put(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public void remove(String key) {
    values.remove(key);
  }

  /** A set of lines that starts as it was left. */
  public ObservableSet<String> set(String key) {
    ObservableSet<String> set =
        FXCollections.observableSet(
            new LinkedHashSet<>(values.getProperty(key, "").lines().toList()));
    set.subscribe(() -> put(key, String.join("\n", set)));
    return set;
  }

  /** A switch that starts as it was left. */
  public BooleanProperty flag(String key, boolean initial) {
    var flag = new SimpleBooleanProperty(get(key, Boolean::valueOf).orElse(initial));
    flag.subscribe((_, value) -> put(key, value));
    return flag;
  }

  /** The files last opened or saved, newest first. */
  public ObservableList<Path> recent() {
    return recent;
  }

  public void remember(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    recent.setAll(
        Stream.concat(Stream.of(absolute), recent.stream()).distinct().limit(MAX_RECENT).toList());
  }

  public void save() throws IOException {
    for (int i = 0; i < MAX_RECENT; i++) {
      if (i < recent.size()) {
        put(RECENT + i, recent.get(i));
      } else {
        values.remove(RECENT + i);
      }
    }
    VersionedFile.write(values, file);
  }
}
