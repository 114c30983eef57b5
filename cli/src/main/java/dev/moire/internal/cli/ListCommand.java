package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Words;
import java.util.List;

/** {@code moire list}: the catalogue. */
final class ListCommand implements Command {
  private final LibraryOption library = new LibraryOption();
  private boolean json;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire list [WORD...] [OPTION...]",
        "Lists the filters, or those with each word in their name, category or description.");
    syntax.flag("--json", "Write JSON.", () -> json = true);
    library.declare(syntax);
    syntax.examples("moire list\nmoire list blur --json");
  }

  @Override
  public int run(List<String> operands, Context context) {
    Terminal terminal = context.terminal();
    Catalogue catalogue = library.catalogue(context);
    catalogue.problems().forEach(problem -> terminal.warning(problem.message()));
    String query = String.join(" ", operands);
    List<Entry> entries = catalogue.search(query);
    if (json) {
      var array = new JsonArray();
      entries.forEach(entry -> array.add(json(entry)));
      terminal.result(Json.text(array));
    } else if (entries.isEmpty()) {
      terminal.note("No filter matches '" + query + "'.");
    } else {
      print(entries, terminal);
    }
    return DONE;
  }

  static JsonObject json(Entry entry) {
    var json = new JsonObject();
    json.addProperty("name", entry.name());
    json.addProperty("category", entry.category());
    json.addProperty("origin", Words.of(entry.origin()));
    json.addProperty("doc", entry.doc());
    return json;
  }

  private static void print(List<Entry> entries, Terminal terminal) {
    int width = entries.stream().mapToInt(entry -> entry.name().length()).max().orElse(0);
    String category = null;
    for (Entry entry : entries) {
      if (!entry.category().equals(category)) {
        terminal.result((category == null ? "" : "\n") + entry.category());
        category = entry.category();
      }
      String gap = " ".repeat(width + 2 - entry.name().length());
      terminal.result(("  " + entry.name() + gap + entry.summary()).stripTrailing());
    }
  }
}
