package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.check.Script;
import dev.moire.internal.gui.widget.Latest;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.job.Binding;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.Link;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.Step;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;

/**
 * One script of the stack, with its values. It is checked in the background after each edit, and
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

  private final Shelf shelf;
  private final Latest checker = new Latest("checker");
  private final ObjectProperty<Origin> origin;
  private final StringProperty text;
  private final BooleanBinding modified;
  private final BooleanProperty enabled = new SimpleBooleanProperty(true);
  private final ReadOnlyObjectWrapper<Optional<Verdict>> verdict =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ObservableMap<String, String> values = FXCollections.observableHashMap();
  private final ObservableMap<String, Photo> images = FXCollections.observableHashMap();
  private String goodText = "";

  public Slot(Origin start, Shelf shelf) {
    this.shelf = shelf;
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
    checker.submit(
        cancellation -> {
          Tasks.pause(SETTLE, cancellation);
          try {
            Script script = Scripts.checkText(source, shelf.catalogue());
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

  public BooleanProperty enabled() {
    return enabled;
  }

  /** Empty until the first check ends. */
  public ReadOnlyObjectProperty<Optional<Verdict>> verdict() {
    return verdict.getReadOnlyProperty();
  }

  /** The values that the user set, spelt as for {@code -D}. */
  public ObservableMap<String, String> values() {
    return values;
  }

  /** The images that the user chose. */
  public ObservableMap<String, Photo> images() {
    return images;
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
  public Optional<Binding> binding(Parameter parameter) {
    if (parameter.kind() == Parameter.Kind.IMAGE) {
      return Optional.ofNullable(images.get(parameter.name())).map(p -> Binding.of(p.pixels()));
    }
    try {
      return Optional.ofNullable(values.get(parameter.name()))
          .map(v -> Binding.parse(parameter, v));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  /** The value at a time of a parameter that is not an image. */
  public Setting setting(Parameter parameter, float time) {
    return binding(parameter)
        .map(binding -> ((Argument.Plain) binding.at(parameter, time)).setting())
        .or(parameter::initial)
        .orElseThrow();
  }

  public void set(Parameter parameter, Setting value) {
    values.put(parameter.name(), SettingText.format(parameter, value));
  }

  public void reset(Parameter parameter) {
    values.remove(parameter.name());
    images.remove(parameter.name());
  }

  /**
   * The image parameter that takes the step before, or the input: the first with no chosen image.
   */
  public Optional<Parameter> inlet() {
    return parameters().stream()
        .filter(p -> p.kind() == Parameter.Kind.IMAGE && !images.containsKey(p.name()))
        .findFirst();
  }

  public List<Parameter> parameters() {
    return filter().map(Filter::parameters).orElse(List.of());
  }

  /** The image of each image parameter but the inlet: the chosen one, or else the input. */
  private Map<String, Photo> photos(Photo input) {
    Map<String, Photo> photos = new LinkedHashMap<>();
    for (Parameter parameter : parameters()) {
      if (parameter.kind() == Parameter.Kind.IMAGE && !inlet().equals(Optional.of(parameter))) {
        photos.put(parameter.name(), images.getOrDefault(parameter.name(), input));
      }
    }
    return photos;
  }

  Optional<Link> link(Photo input) {
    Map<String, Binding> bindings = new HashMap<>();
    parameters().forEach(p -> binding(p).ifPresent(binding -> bindings.put(p.name(), binding)));
    photos(input).forEach((name, photo) -> bindings.put(name, Binding.of(photo.pixels())));
    return filter().map(filter -> new Link(filter, bindings));
  }

  /**
   * The step that renders as {@link #link} does; an edited script or a bare body is written out in
   * it.
   */
  Step step(Photo input) {
    String shown = filter().isPresent() ? goodText : text.get();
    boolean bareBody = Header.of(new Source(Origin.UNTITLED, shown)).names().isEmpty();
    FilterRef ref =
        shown.equals(savedText()) && !bareBody ? origin.get().ref() : new FilterRef.Inline(shown);
    Map<String, String> used = new LinkedHashMap<>();
    for (Parameter parameter : parameters()) {
      if (parameter.kind() != Parameter.Kind.IMAGE && binding(parameter).isPresent()) {
        used.put(parameter.name(), requireNonNull(values.get(parameter.name())));
      }
    }
    Map<String, Path> files = new LinkedHashMap<>();
    photos(input).forEach((name, photo) -> photo.file().ifPresent(path -> files.put(name, path)));
    return new Step(ref, used, files, enabled.get());
  }

  void close() {
    checker.close();
  }
}
