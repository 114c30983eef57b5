package dev.moire.internal.gui.code;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.document.Words;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** The style classes of each character of a text. */
final class Highlights {
  /** What can be drawn over a token's own colour. */
  enum Mark {
    ERROR,
    WARNING,
    PARTNER,
    FOUND
  }

  static final List<String> NAMED_TYPES = List.of("choice", "images", "lut", "point");

  private final String[] kinds;
  private final Map<Mark, BitSet> marks = new EnumMap<>(Mark.class);

  /** The offsets at which the style may change. */
  private final BitSet seams = new BitSet();

  Highlights(Tokens tokens) {
    kinds = new String[tokens.text().length()];

    Arrays.fill(kinds, "plain");
    for (int i = 0; i < tokens.all().size(); i++) {
      Span span = tokens.all().get(i).span();
      Arrays.fill(kinds, span.start(), span.end(), kindOf(tokens, i));
      seams.set(span.start());
      seams.set(span.end());
    }
  }

  private static String kindOf(Tokens tokens, int index) {
    Token token = tokens.all().get(index);
    if (token.kind() != Token.Kind.NAME) {
      return Words.of(token.kind());
    }
    String name = tokens.spelling(token);
    Token next = tokens.all().get(Math.min(index + 1, tokens.all().size() - 1));
    if (tokens.spelling(next).equals("(") && next.span().start() == token.span().end()) {
      return "call";
    }
    if (tokens.glsl()) {
      return GlslTokens.isBuiltin(name) ? "builtin" : "plain";
    }
    if (NAMED_TYPES.contains(name) && next.kind() == Token.Kind.NAME) {
      return Words.of(Token.Kind.TYPE);
    }
    return BuiltinVariable.named(name).isPresent() ? "builtin" : "plain";
  }

  /** Marks a span; an empty one, or one past the last word, gets the character before it. */
  void mark(Span span, Mark mark) {
    int end = Math.min(Math.max(span.end(), span.start() + 1), kinds.length);
    int start = Math.max(0, Math.min(span.start(), end - 1));
    marks.computeIfAbsent(mark, _ -> new BitSet()).set(start, end);
    seams.set(start);
    seams.set(end);
  }

  /** The styles from one offset to another. */
  StyleSpans<Collection<String>> between(int from, int to) {
    var spans = new StyleSpansBuilder<Collection<String>>();
    if (from == to) {
      spans.add(List.of(), 0);
    }
    for (int start = from, end; start < to; start = end) {
      int seam = seams.nextSetBit(start + 1);
      end = seam < 0 ? to : Math.min(seam, to);
      spans.add(classesAt(start), end - start);
    }
    return spans.create();
  }

  private List<String> classesAt(int offset) {
    return Stream.concat(
            Stream.of("token-" + kinds[offset]),
            marks.entrySet().stream()
                .filter(mark -> mark.getValue().get(offset))
                .map(mark -> "mark-" + Words.of(mark.getKey())))
        .toList();
  }
}
