package dev.moire.internal.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;

/** Writes the results of {@code --json}. */
final class Json {
  private Json() {}

  static String text(JsonElement json) {
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json);
  }
}
