package dev.moire.internal.job;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Script;
import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Checks the scripts of steps, each only once however many steps have it. */
public final class StepChecker {
  /** Finds and checks one script. */
  public interface Resolver {
    Script check(FilterRef filter) throws ScriptException;
  }

  private final Resolver resolver;
  private final Map<FilterRef, Script> scripts = new LinkedHashMap<>();

  public StepChecker(Resolver resolver) {
    this.resolver = resolver;
  }

  public static StepChecker of(Catalogue catalogue) {
    return new StepChecker(filter -> Scripts.check(filter, catalogue));
  }

  public Filter filter(Step step) throws ScriptException {
    Script script = scripts.get(step.filter());
    if (script == null) {
      script = resolver.check(step.filter());
      scripts.put(step.filter(), script);
    }
    return script.main();
  }

  /** Empty if the script is missing or has errors. */
  public Optional<Filter> filterIfSound(Step step) {
    try {
      return Optional.of(filter(step));
    } catch (ScriptException | JobException _) {
      return Optional.empty();
    }
  }

  /** The filter of each step, as {@link Binder#bind} takes them. */
  public List<Optional<Filter>> filters(Document document) throws ScriptException {
    List<Optional<Filter>> filters = new ArrayList<>();
    for (Step step : document.steps()) {
      filters.add(step.enabled() ? Optional.of(filter(step)) : whileOff(step));
    }
    return filters;
  }

  /** Binds a document, without the compositing that changes nothing. */
  public BoundDocument bind(Document document) throws ScriptException {
    List<Step> steps =
        document.steps().stream()
            .map(step -> step.withCompositing(step.compositing().filter(c -> !c.isNeutral())))
            .toList();
    return Binder.bind(document.withSteps(steps), filters(document));
  }

  /** Those of the scripts so far. */
  public List<Diagnostic> warnings() {
    return scripts.values().stream().flatMap(script -> script.warnings().stream()).toList();
  }

  /** A step that is off may be missing or broken. Its filter only tells which wire it passes on. */
  private Optional<Filter> whileOff(Step step) {
    return step.images().values().stream().allMatch(ImageRef::isFixed)
        ? Optional.empty()
        : filterIfSound(step);
  }
}
