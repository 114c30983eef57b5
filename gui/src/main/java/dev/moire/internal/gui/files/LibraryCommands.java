package dev.moire.internal.gui.files;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.gui.library.Looks;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.store.FilterWriter;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextField;

/** Adds to the user's library: a script, the whole graph as a filter or as a look, or a folder. */
public final class LibraryCommands {
  private static final ButtonType SAVE = new ButtonType("Save", ButtonBar.ButtonData.OK_DONE);

  /** What is saved. */
  private enum Subject {
    LOOK("All steps, as a look"),
    FILTER("All steps, as one filter"),
    SCRIPT("The selected script");

    private final String title;

    Subject(String title) {
      this.title = title;
    }
  }

  private final EditorContext context;
  private final ScriptSaver scripts;
  private final Looks looks;
  private final Set<String> folders;

  public LibraryCommands(EditorContext context, ScriptSaver scripts, Looks looks) {
    this.context = context;
    this.scripts = scripts;
    this.looks = looks;
    folders = context.preferences().set("folders");
    if (folders.isEmpty()) {
      context.library().list();
    } else {
      readFolders();
    }
  }

  public void addFolder() {
    context
        .picker()
        .folder("Add a folder of filters")
        .ifPresent(
            folder -> {
              folders.add(folder.toAbsolutePath().normalize().toString());
              readFolders();
              context.notice().set("Added " + folder.getFileName() + " to the library");
            });
  }

  public void removeFolder(Path folder) {
    folders.remove(folder.toString());
    readFolders();
  }

  private void readFolders() {
    context
        .library()
        .added()
        .setAll(folders.stream().map(name -> new java.io.File(name).toPath()).toList());
    context.model().refreshLibrary();
  }

  /** Asks what to save, and under which name. */
  public void save() {
    ask(Subject.LOOK);
  }

  public void saveGraph() {
    ask(Subject.FILTER);
  }

  private void ask(Subject usual) {
    TextField name =
        Widgets.named(
            "library-name",
            new TextField(
                "My " + Labels.of(context.model().wiring().output()).toLowerCase(Locale.ROOT)));
    var subject =
        new Chooser<>("library-subject", List.of(Subject.values()), item -> item.title, _ -> {});
    subject.display(usual);
    var form = new Form();
    form.add("Name", name);
    form.add("Save", subject);
    if (context
        .dialogs()
        .fill(
            "Save to my library",
            "A look adds its steps to a document. A filter is one step, and scripts and commands"
                + " can call it. It has the values on show, and no keys or settings.",
            form,
            SAVE)) {
      String typed = name.getText().isBlank() ? "Untitled" : name.getText().strip();
      context.attempt(
          "Cannot save " + typed,
          () ->
              switch (subject.getValue()) {
                case LOOK -> saveLook(typed);
                case FILTER -> saveFilter(FilterWriter.identifier(typed));
                case SCRIPT -> saveScript(FilterWriter.identifier(typed));
              });
    }
  }

  private boolean saveLook(String name) {
    Path file =
        EditorContext.folder(looks.folder())
            .resolve(name.replaceAll("[/\\\\:*?\"<>|\\p{Cntrl}]|^\\.", "-") + ".json");
    return context.mayReplace(file)
        && context.save(
            file,
            () -> {
              PresetFile.write(
                  context.model().runnable(context.model().project().document()), file);
              looks.refresh();
            });
  }

  private boolean saveFilter(String name) {
    EditorModel model = context.model();
    String text;
    try {
      text =
          FilterWriter.write(
              name,
              new Wiring(model.runnable(model.project().document()), model::filterOf),
              model.time().get());
    } catch (IllegalArgumentException e) {
      throw JobException.failure(String.valueOf(e.getMessage()));
    }
    Path file = fileFor(name, text);
    return context.mayReplace(file)
        && context.save(
            file,
            () -> {
              EditorContext.writeText(file, text);
              model.refreshLibrary();
            });
  }

  /** The filter in the script takes the name. */
  private boolean saveScript(String name) {
    StepScript script = context.model().selected().get();
    Filter filter =
        script
            .filter()
            .filter(_ -> !script.hasErrors())
            .orElseThrow(() -> JobException.failure("the script has errors"));
    String old = script.text().get();
    String text =
        Header.of(filter.source()).names().isEmpty()
            ? "filter " + name + " (image in)\n" + old.indent(2) + "end\n"
            : old.replaceAll("\\b(filter\\s+)" + Pattern.quote(filter.name()) + "\\b", "$1" + name);
    Path file = fileFor(name, text);
    if (!context.mayReplace(file)) {
      return false;
    }
    script.text().set(text);
    return scripts.write(script, file);
  }

  /**
   * Refuses a script that would hide a filter of Moire's own, or that does not pass the checker.
   */
  private Path fileFor(String name, String text) {
    if (Catalogue.bundled().find(name).isPresent()) {
      throw JobException.failure(
          "the library has a filter called '" + name + "' already; choose another name");
    }
    StepScript.CheckResult result = context.library().checkNow(ScriptOrigin.untitled(text), text);
    if (result.hasErrors()) {
      throw JobException.failure(result.diagnostics().getFirst().message());
    }
    return EditorContext.folder(context.library().own())
        .resolve(name + ScriptSaver.extensionOf(result.source()));
  }
}
