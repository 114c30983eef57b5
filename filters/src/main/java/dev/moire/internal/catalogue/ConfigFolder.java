package dev.moire.internal.catalogue;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where Moire keeps what belongs to one user. The folder need not exist. */
public final class ConfigFolder {
  /** The environment variable that names another folder. */
  public static final String VARIABLE = "MOIRE_CONFIG";

  private ConfigFolder() {}

  /** The folder of the present user on this platform. */
  public static Path locate() {
    return locate(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static Path locate(String system, Path home, Map<String, String> environment) {
    Optional<Path> chosen = path(environment, VARIABLE);
    if (chosen.isPresent()) {
      return chosen.get();
    }
    boolean capital = system.startsWith("Windows") || system.startsWith("Mac");
    return ofPrograms(system, home, environment).resolve(capital ? "Moire" : "moire");
  }

  /** The folder in which each program has a folder of its settings. */
  public static Path ofPrograms(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Windows")) {
      return path(environment, "APPDATA").orElse(home.resolve("AppData/Roaming"));
    }
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support");
    }
    return path(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config"));
  }

  /** The folder whose scripts join the catalogue. */
  public static Path filters() {
    return filters(locate());
  }

  /** The same within any config folder. */
  public static Path filters(Path config) {
    return config.resolve("filters");
  }

  private static Optional<Path> path(Map<String, String> environment, String variable) {
    String value = environment.get(variable);
    return value == null || value.isEmpty() ? Optional.empty() : Optional.of(Path.of(value));
  }
}
