package dev.moire.internal.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.Collection;

/** Writes the results of {@code --json}. */
final class Json {
  private Json() {}

  static JsonArray list(Collection<String> texts) {
    var list = new JsonArray();
    texts.forEach(list::add);
    return list;
  }

  static String text(JsonElement json) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json);
  }
}
