package dev.moire.internal.dialect;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Edit;
import dev.moire.internal.syntax.Parser;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What turns a script of some dialect into one of today's.
 *
 * @param header goes before the first token
 * @param footer goes after all the text; if there is one, what lies between is a filter's body
 */
public record Translation(
    Source source,
    int start,
    String header,
    List<Edit> changes,
    String footer,
    List<Diagnostic> warnings) {
  /** The type of the first argument of each call, by the offset at which the call starts. */
  public record ArgumentTypes(Map<Integer, Type> byOffset) {
    public static final ArgumentTypes UNKNOWN = new ArgumentTypes(Map.of());
  }

  /**
   * For the dialect that the text alone shows. Whatever today's language accepts keeps its meaning.
   */
  public static Translation of(Source source) {
    if (source.text().length() > Source.MAX_SIZE) {
      return new Translation(source, 0, "", List.of(), "", List.of());
    }
    return of(new Draft(source));
  }

  private static Translation of(Draft draft) {
    boolean isBare = draft.indices().noneMatch(draft::startsDefinition);
    Translation translation;
    if (isBare && draft.indices().anyMatch(i -> BareExpression.isOldCall(draft, i))) {
      translation = new BareExpression(draft, Dialect.V0_14, ArgumentTypes.UNKNOWN).translate();
    } else if (draft.indices().anyMatch(i -> OldFilters.hasEarlyDoc(draft, i))) {
      translation = new OldFilters(draft).fromPixels();
    } else {
      translation = new OldFilters(draft).withPlainNames();
    }
    return isBare ? translation.warning(Degrees.sign(draft)) : translation;
  }

  /**
   * The same for a file, where today's language has no bare body, so one that reads no {@code in}
   * is old.
   */
  public static Translation ofFile(Source source) {
    if (source.text().length() > Source.MAX_SIZE) {
      return of(source);
    }
    var draft = new Draft(source);
    boolean unmarked =
        draft.size() > 0
            && draft
                .indices()
                .noneMatch(
                    i ->
                        draft.startsDefinition(i)
                            || draft.is(i, "in")
                            || draft.text(i).equalsIgnoreCase("filter")
                            || BareExpression.isOldCall(draft, i));
    if (!unmarked) {
      return of(draft);
    }
    var guess =
        Diagnostic.warning(
            source,
            draft.span(0),
            "the file has no filter, so it is read as an expression of MathMap 0.14, in pixels",
            "for today's units, put it in: filter name () ... end");
    Translation translation =
        new BareExpression(draft, Dialect.V0_14, ArgumentTypes.UNKNOWN).translate();
    return parses(translation)
        ? translation.warning(Degrees.sign(draft).or(() -> Optional.of(guess)))
        : of(source);
  }

  private static boolean parses(Translation translation) {
    try {
      return !Parser.parse(translation.source, translation.edits()).isEmpty();
    } catch (ScriptException noExpression) {
      return false;
    }
  }

  /** A script in degrees can only be translated once its types are known from a trial as 0.14. */
  public static Translation of(Source source, Dialect dialect, ArgumentTypes types) {
    var draft = new Draft(source);
    boolean isBare = draft.indices().noneMatch(draft::startsDefinition);
    return switch (dialect) {
      case V0_13, V0_14 ->
          isBare
              ? new BareExpression(draft, dialect, types).translate()
              : mismatch(
                  draft,
                  "MathMap " + dialect.version() + " had no filters, but this script has one");
      case V1_2 ->
          isBare
              ? mismatch(draft, "a script of MathMap 1.1 or 1.2 is a filter, but this one is not")
              : new OldFilters(draft).fromPixels();
      case V1_3 -> new OldFilters(draft).withoutUnit();
    };
  }

  private static Translation mismatch(Draft draft, String message) {
    Span span = draft.size() == 0 ? new Span(0, 0) : draft.span(0);
    return of(draft)
        .warning(
            Optional.of(
                Diagnostic.warning(
                    draft.source(), span, message, "it is read as if no dialect were given")));
  }

  static Translation of(Draft draft, String header, String footer) {
    int start = draft.size() == 0 ? 0 : draft.span(0).start();
    return new Translation(draft.source(), start, header, draft.edits(), footer, List.of());
  }

  private Translation warning(Optional<Diagnostic> warning) {
    return new Translation(
        source,
        start,
        header,
        changes,
        footer,
        Stream.concat(warnings.stream(), warning.stream()).toList());
  }

  /** For the parser, which keeps the places of the source. */
  public List<Edit> edits() {
    List<Edit> edits = new ArrayList<>(changes);
    int end =
        Math.max(
            source.text().stripTrailing().length(),
            changes.isEmpty() ? start : changes.getLast().span().end());
    edits.addFirst(new Edit(new Span(start, start), header));
    edits.add(new Edit(new Span(end, end), footer));
    return edits;
  }

  /** The script in today's language, with all its comments. */
  public String text() {
    var body = new StringBuilder();
    int done = start;
    for (Edit edit : changes) {
      body.append(source.text(), done, edit.span().start()).append(edit.text());
      done = edit.span().end();
    }
    body.append(source.text().substring(done));
    return source.text().substring(0, start)
        + header
        + (footer.isEmpty()
            ? body.toString()
            : body.toString().stripTrailing().indent(2).replaceAll("(?m)^ +$", "") + footer);
  }
}
