package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.check.Script;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Keys;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.widget.Latest;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.job.JobException;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * One step of the document with its script. It is checked in the background after each edit, and
 * the last version that passed stays in the picture. Values are kept by name, as text, so they
 * outlast edits that remove, move or retype their parameters.
 */
public final class Slot {
  /** Lets a burst of edits, such as a completion or a held key, be checked once. */
  private static final Duration SETTLE = Duration.ofMillis(10);

  /**
   * The outcome of checking a text.
   *
   * @param filter the last one that passed, which is not this text's if there are errors
   */
  public record Verdict(Source source, List<Diagnostic> diagnostics, Optional<Filter> filter) {
    public boolean hasErrors() {
      return diagnostics.stream().anyMatch(d -> d.severity() == Diagnostic.Severity.ERROR);
    }
  }

  private final LibraryModel shelf;
  private final Latest checker;
  private final ObjectProperty<Origin> origin;
  private final StringProperty text;
  private final BooleanBinding modified;
  private final ObjectProperty<Step> step;
  private final ReadOnlyObjectWrapper<Optional<Verdict>> verdict =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private String goodText = "";
  private boolean bareBody;

  public Slot(Origin start, LibraryModel shelf) {
    this.shelf = shelf;
    checker = shelf.checker();
    step = new SimpleObjectProperty<>(Step.of(start.ref()));
    origin = new SimpleObjectProperty<>(start);
    text = new SimpleStringProperty(start.source().text());
    modified = text.isNotEqualTo(Bindings.createStringBinding(this::savedText, origin));
    text.subscribe(_ -> check());
    origin.subscribe((_, _) -> check());
  }

  private String savedText() {
    return origin.get().source().text();
  }

  private void check() {
    Origin from = origin.get();
    // An edited library filter is the user's script, which sees the user's folders.
    boolean asItWas = from.file().isPresent() || text.get().equals(savedText());
    var source = new Source(asItWas ? from.source().name() : Origin.UNTITLED, text.get());
    Optional<Filter> last = filter();
    Duration pause = verdict.get().isPresent() ? SETTLE : Duration.ZERO;
    checker.submit(
        cancellation -> {
          Tasks.pause(pause, cancellation);
          if (from.problem().isPresent() && source.text().isEmpty()) {
            throw JobException.failure(from.problem().get());
          }
          try {
            Script script = shelf.check(source);
            return new Verdict(source, script.warnings(), Optional.of(script.main()));
          } catch (ScriptException e) {
            return new Verdict(source, e.diagnostics(), last);
          }
        },
        this::accept,
        message -> {
          var error =
              new Diagnostic(Diagnostic.Severity.ERROR, source, new Span(0, 0), message, "");
          accept(new Verdict(source, List.of(error), last));
        });
  }

  private void accept(Verdict next) {
    if (!next.hasErrors()) {
      goodText = next.source().text();
      bareBody = Header.of(next.source()).names().isEmpty();
    }
    verdict.set(Optional.of(next));
  }

  public ObjectProperty<Origin> origin() {
    return origin;
  }

  public StringProperty text() {
    return text;
  }

  /** Whether the text differs from that of its origin. */
  public ObservableValue<Boolean> modified() {
    return modified;
  }

  /** All of the step but its script, with the values that the script has no use for at present. */
  public ObjectProperty<Step> step() {
    return step;
  }

  public void edit(UnaryOperator<Step> change) {
    step.set(change.apply(step.get()));
  }

  public boolean isEnabled() {
    return step.get().enabled();
  }

  /** Empty until the first check ends. */
  public ReadOnlyObjectProperty<Optional<Verdict>> verdict() {
    return verdict.getReadOnlyProperty();
  }

  public Optional<Filter> filter() {
    return verdict.get().flatMap(Verdict::filter);
  }

  public boolean hasErrors() {
    return verdict.get().filter(Verdict::hasErrors).isPresent();
  }

  /** The diagnostics whose spans point into the text as it is now. */
  public List<Diagnostic> problemsInText() {
    return verdict.get().filter(last -> last.source().text().equals(text.get())).stream()
        .flatMap(last -> last.diagnostics().stream().filter(d -> d.source().equals(last.source())))
        .toList();
  }

  /** The title, with a dot while there is unsaved text. */
  public String caption() {
    return title() + (modified.get() ? " •" : "");
  }

  /** The name of the file, or else of the filter. */
  public String title() {
    return switch (origin.get().ref()) {
      case FilterRef.File(Path path) -> String.valueOf(path.getFileName());
      case FilterRef.Named(String name) -> filter().map(Filter::name).orElse(name);
      case FilterRef.Inline _ -> filter().map(Filter::name).orElse(Origin.UNTITLED);
    };
  }

  /** The user's value, if the parameter as now declared can take it. */
  private Optional<Keys> keys(Parameter parameter) {
    try {
      return Optional.ofNullable(step.get().values().get(parameter.name()))
          .map(text -> Keys.parse(parameter, text));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** The image that the user chose, or the wire that a preset brought. */
  public Optional<ImageRef> wire(Parameter parameter) {
    return Optional.ofNullable(step.get().images().get(parameter.name()))
        .filter(_ -> parameter.kind() == Parameter.Kind.IMAGE);
  }

  public boolean isSet(Parameter parameter) {
    return keys(parameter).isPresent() || wire(parameter).isPresent();
  }

  /** The value at the setup's time of a parameter that is not an image. */
  public Setting setting(Parameter parameter, Setup setup) {
    return keys(parameter)
        .map(keys -> keys.at(setup.time(), setup.easing()))
        .or(parameter::initial)
        .orElseThrow();
  }

  public void set(Parameter parameter, Setting value) {
    edit(old -> old.withValue(parameter.name(), SettingText.format(parameter, value)));
  }

  public void reset(Parameter parameter) {
    edit(old -> old.without(parameter.name()));
  }

  /** The image parameter that takes the step before, or the input: the first that has no wire. */
  public Optional<Parameter> inlet() {
    return parameters().stream()
        .filter(p -> p.kind() == Parameter.Kind.IMAGE && wire(p).isEmpty())
        .findFirst();
  }

  public List<Parameter> parameters() {
    return filter().map(Filter::parameters).orElse(List.of());
  }

  /** The step with the text and all the values as the user left them. */
  public Step draft() {
    return step.get().withFilter(origin.get().refTo(text.get()));
  }

  /**
   * The step that is in the picture. An edited script or a bare body is written out in it, and each
   * image that has no wire, but for the inlet, is wired to the input.
   */
  Step shown() {
    if (filter().isEmpty()) {
      return draft();
    }
    Map<String, String> values = new LinkedHashMap<>();
    Map<String, ImageRef> images = new LinkedHashMap<>();
    Optional<Parameter> inlet = inlet();
    for (Parameter parameter : parameters()) {
      String name = parameter.name();
      if (parameter.kind() == Parameter.Kind.IMAGE && !inlet.equals(Optional.of(parameter))) {
        images.put(name, wire(parameter).orElse(ImageRef.INPUT));
      } else if (keys(parameter).isPresent()) {
        values.put(name, requireNonNull(step.get().values().get(name)));
      }
    }
    FilterRef ref = bareBody ? new FilterRef.Inline(goodText) : origin.get().refTo(goodText);
    return step.get().withFilter(ref).withArguments(values, images);
  }

  void close() {
    checker.close();
  }
}
