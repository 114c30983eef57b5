package dev.moire.internal.cli;

import dev.moire.internal.catalogue.ConfigFolder;
import dev.moire.internal.job.JobException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * {@code moire gimp}: installs or removes the plug-in, which lies in Moire's folder {@code gimp}.
 */
final class GimpCommand implements Command {
  /** GIMP wants a plug-in in a folder of its own name. */
  private static final String FOLDER = "moire";

  private static final String SCRIPT = "moire.py";
  private static final String LAUNCHER_NOTE = "launcher.txt";

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire gimp install [FOLDER]\nmoire gimp remove [FOLDER]",
        """
        Adds Filters > Moire to GIMP 3, or takes it away. FOLDER is one of GIMP's plug-in folders; by \
        default, your own for each version of GIMP 3 that you have run.\
        """);
    syntax.examples("moire gimp install");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (operands.isEmpty()
        || operands.size() > 2
        || !List.of("install", "remove").contains(operands.getFirst())) {
      throw JobException.usage("write 'install' or 'remove', and one folder at most");
    }
    List<Path> folders =
        operands.size() == 2
            ? List.of(Path.of(operands.getLast()))
            : plugInFolders(
                System.getProperty("os.name"),
                Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home"))),
                System.getenv());
    for (Path plugIns : folders) {
      Path folder = plugIns.resolve(FOLDER);
      try {
        context
            .terminal()
            .note(operands.getFirst().equals("install") ? install(folder) : remove(folder));
      } catch (IOException e) {
        throw JobException.about(folder, e);
      }
    }
    return DONE;
  }

  private static String install(Path folder) throws IOException {
    String home = System.getProperty("moire.home");
    if (home == null) {
      throw JobException.failure("the plug-in calls Moire's launcher, so install it through that");
    }
    Path root = Path.of(home).toRealPath();
    Path packaged = root.resolve(File.separatorChar == '/' ? "bin/moire" : "bin/moire.cmd");
    Path launcher = Files.exists(packaged) ? packaged : root.resolve("moire");
    Path script = Files.createDirectories(folder).resolve(SCRIPT);
    Files.write(script, Files.readAllBytes(root.resolve("gimp").resolve(SCRIPT)));
    if (!script.toFile().setExecutable(true, false)) {
      throw JobException.failure(script + ": it cannot be made executable");
    }
    Files.writeString(folder.resolve(LAUNCHER_NOTE), launcher.toString());
    return "Installed in " + folder + ". Restart GIMP to find it under Filters > Moire.";
  }

  private static String remove(Path folder) throws IOException {
    if (!Files.deleteIfExists(folder.resolve(SCRIPT))) {
      return "The plug-in is not in " + folder + ".";
    }
    Files.deleteIfExists(folder.resolve(LAUNCHER_NOTE));
    // It stays if the user has put something else there.
    var _ = folder.toFile().delete();
    return "Removed from " + folder + ".";
  }

  /** One for each profile of GIMP 3. A later GIMP that has not run yet will copy that of 3.0. */
  static List<Path> plugInFolders(String system, Path home, Map<String, String> environment) {
    String chosen = environment.getOrDefault("GIMP3_DIRECTORY", "");
    if (!chosen.isEmpty()) {
      return List.of(home.resolve(chosen).resolve("plug-ins"));
    }
    Path gimp = ConfigFolder.ofPrograms(system, home, environment).resolve("GIMP");
    String[] profiles = gimp.toFile().list((_, name) -> name.matches("3\\.\\d+"));
    return Stream.of(profiles == null || profiles.length == 0 ? new String[] {"3.0"} : profiles)
        .sorted()
        .map(version -> gimp.resolve(version).resolve("plug-ins"))
        .toList();
  }
}
