package dev.moire.internal.gui.model;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/**
 * The script of one step. It is checked in the background as it is typed, and the last version that
 * passed stays in the picture.
 */
public final class StepScript {
  /** Lets a burst of edits, such as a completion or a held key, be checked once. */
  private static final Duration SETTLE = Duration.ofMillis(10);

  /**
   * The outcome of checking a text.
   *
   * @param filter the last one that passed, which is not this text's if there are errors
   */
  public record CheckResult(Source source, List<Diagnostic> diagnostics, Optional<Filter> filter) {
    public boolean hasErrors() {
      return diagnostics.stream().anyMatch(d -> d.severity() == Diagnostic.Severity.ERROR);
    }
  }

  private final String name;
  private final LibraryModel library;
  private final LatestTask checker;
  private final StringProperty text;
  private final ReadOnlyObjectWrapper<CheckResult> checked;
  private ScriptOrigin origin;
  private boolean following;

  /** The listeners hear of each text that the user types, and of the check that follows it. */
  StepScript(
      String name,
      ScriptOrigin origin,
      String start,
      LibraryModel library,
      Consumer<StepScript> onTyped,
      Runnable onChecked) {
    this.name = name;
    this.origin = origin;
    this.library = library;
    checker = library.checker();
    text = new SimpleStringProperty(start);
    checked = new ReadOnlyObjectWrapper<>(library.checkNow(origin, start));
    text.subscribe(
        (_, typed) -> {
          if (!following) {
            onTyped.accept(this);
            ScriptOrigin from = this.origin;
            checker.submit(
                cancellation -> {
                  Tasks.pause(SETTLE, cancellation);
                  return library.check(from, typed);
                },
                result -> {
                  accept(result, filter());
                  onChecked.run();
                },
                _ -> {});
          }
        });
  }

  /** Takes over the script that the project now has, as after an undo. */
  void follow(ScriptOrigin next, String nextText) {
    boolean related =
        next.equals(origin)
            || (next.ref() instanceof FilterRef.Inline && origin.ref() instanceof FilterRef.Inline);
    origin = next;
    if (!related || !nextText.equals(text.get())) {
      checker.cancel();
      following = true;
      text.set(nextText);
      following = false;
      accept(library.checkNow(next, nextText), filter().filter(_ -> related));
    }
  }

  /** Checks the text again, as what it calls may have changed. */
  void recheck() {
    checker.cancel();
    accept(library.checkNow(origin, text.get()), filter());
  }

  private void accept(CheckResult result, Optional<Filter> lastGood) {
    checked.set(
        new CheckResult(result.source(), result.diagnostics(), result.filter().or(() -> lastGood)));
  }

  /** That of its step. */
  public String name() {
    return name;
  }

  public ScriptOrigin origin() {
    return origin;
  }

  /** Setting it is an edit of the project. */
  public StringProperty text() {
    return text;
  }

  /** Whether the text differs from that of its file, or of the library. */
  public boolean isEdited() {
    return !text.get().equals(origin.source().text());
  }

  public ReadOnlyObjectProperty<CheckResult> checked() {
    return checked.getReadOnlyProperty();
  }

  public Optional<Filter> filter() {
    return checked.get().filter();
  }

  public boolean hasErrors() {
    return checked.get().hasErrors();
  }

  /** The diagnostics whose spans point into the text as it is now. */
  public List<Diagnostic> problemsInText() {
    CheckResult last = checked.get();
    return last.source().text().equals(text.get())
        ? last.diagnostics().stream().filter(d -> d.source().equals(last.source())).toList()
        : List.of();
  }

  /** The title, with a dot while the text is edited. */
  public String caption() {
    return title() + (isEdited() ? " •" : "");
  }

  /** The name of the file, or else of the filter. */
  public String title() {
    return origin
        .file()
        .map(file -> String.valueOf(file.getFileName()))
        .or(() -> filter().map(Filter::name))
        .orElse(name);
  }

  public List<Parameter> parameters() {
    return filter().map(Filter::parameters).orElse(List.of());
  }

  void close() {
    checker.close();
  }
}
