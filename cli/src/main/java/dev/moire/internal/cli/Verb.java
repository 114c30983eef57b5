package dev.moire.internal.cli;

import dev.moire.internal.document.Words;
import java.util.Optional;

/** The commands that are named by the first word of a command line. */
enum Verb {
  RENDER("Render one image or one animation"),
  BATCH("Filter many images into a folder"),
  LIST("List the filters, or search them"),
  DESCRIBE("Show what a filter or preset does and takes"),
  INFO("Show an image's size, colour space, metadata and recipe"),
  CHECK("Report the errors of scripts and presets"),
  UPGRADE("Rewrite a script of an older MathMap"),
  EXPLAIN("Show a stage of a filter's compilation"),
  GUI("Open the live editor"),
  GIMP("Install or remove the plug-in for GIMP 3"),
  COMPLETION("Print a completion script for bash or zsh");

  private final String summary;

  Verb(String summary) {
    this.summary = summary;
  }

  static Optional<Verb> of(String word) {
    for (Verb verb : values()) {
      if (Words.of(verb).equals(word)) {
        return Optional.of(verb);
      }
    }
    return Optional.empty();
  }

  String summary() {
    return summary;
  }

  Command create() {
    return switch (this) {
      case RENDER -> new RenderCommand();
      case BATCH -> new BatchCommand();
      case LIST -> new ListCommand();
      case DESCRIBE -> new DescribeCommand();
      case INFO -> new InfoCommand();
      case CHECK -> new CheckCommand();
      case UPGRADE -> new UpgradeCommand();
      case EXPLAIN -> new ExplainCommand();
      case GUI -> new GuiCommand();
      case GIMP -> new GimpCommand();
      case COMPLETION -> new CompletionCommand();
    };
  }
}
