package dev.moire.internal.mutation;

import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** Damages scripts at random, mostly by whole tokens so that many results are still valid. */
final class Mutator {
  private static final int MOST_EDITS = 3;
  private static final List<String> ODD_NUMBERS =
      List.of("0", "(-1)", "0.5", "1e-45", "1e38", "1e99", "sqrt(-1)", "2147483648", "16777217");
  private static final String ODD_CHARACTERS = "\"#\\.;:,()[]e-\r\n\t\0\u00A0\uFEFF\uD83D“−é";

  private final List<Source> corpus;
  private final List<String> words = new ArrayList<>();
  private final Map<Token.Kind, List<String>> wordsByKind = new EnumMap<>(Token.Kind.class);

  Mutator(List<Source> corpus) {
    this.corpus = corpus;
    for (Source source : corpus) {
      for (Token token : Token.scan(source.text())) {
        String word = text(source.text(), token);
        words.add(word);
        wordsByKind.computeIfAbsent(token.kind(), _ -> new ArrayList<>()).add(word);
      }
    }
  }

  /** The same seed gives the same mutant. */
  Source mutant(long seed) {
    var random = new SplittableRandom(seed);
    String text = pick(corpus, random).text();
    for (int edits = 1 + random.nextInt(MOST_EDITS); edits > 0; edits--) {
      text = edit(text, random);
    }
    return new Source("mutant", text);
  }

  private String edit(String text, SplittableRandom random) {
    List<Token> tokens =
        Token.scan(text).stream().filter(token -> token.kind() != Token.Kind.COMMENT).toList();
    if (tokens.isEmpty()) {
      return text;
    }
    Token token = pick(tokens, random);
    Span span = token.span();
    String word = text(text, token);
    int offset = random.nextInt(text.length());
    return switch (random.nextInt(12)) {
      case 0 -> replace(text, span, "");
      case 1 -> replace(text, span, word + " " + pick(words, random));
      case 2 -> text.substring(0, offset);
      case 3 -> replace(text, new Span(offset, offset + random.nextInt(2)), oddCharacter(random));
      case 4 -> withLineOf(pick(corpus, random).text(), text, random);
      case 5 -> withLineOf(text, text, random);
      case 6 -> replace(text, span, text(text, like(token.kind(), tokens, random)));
      case 7 -> replace(text, span, pick(wordsByKind.getOrDefault(token.kind(), words), random));
      case 8 -> {
        Token operator = like(Token.Kind.OPERATOR, tokens, random);
        yield replace(text, operator.span(), pick(wordsByKind.get(Token.Kind.OPERATOR), random));
      }
      case 9 -> {
        Token name = like(Token.Kind.NAME, tokens, random);
        yield replace(text, name.span(), pick(Builtins.all(), random).name());
      }
      default ->
          replace(text, like(Token.Kind.NUMBER, tokens, random).span(), pick(ODD_NUMBERS, random));
    };
  }

  /** A token of this kind if there is one, or else any. */
  private static Token like(Token.Kind kind, List<Token> tokens, SplittableRandom random) {
    List<Token> alike = tokens.stream().filter(token -> token.kind() == kind).toList();
    return pick(alike.isEmpty() ? tokens : alike, random);
  }

  private static String withLineOf(String donor, String text, SplittableRandom random) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    lines.add(random.nextInt(lines.size()), pick(donor.lines().toList(), random));
    return String.join("\n", lines);
  }

  private static String oddCharacter(SplittableRandom random) {
    return String.valueOf(ODD_CHARACTERS.charAt(random.nextInt(ODD_CHARACTERS.length())));
  }

  private static String replace(String text, Span span, String replacement) {
    return text.substring(0, span.start()) + replacement + text.substring(span.end());
  }

  private static String text(String text, Token token) {
    return text.substring(token.span().start(), token.span().end());
  }

  private static <T> T pick(List<T> items, SplittableRandom random) {
    return items.get(random.nextInt(items.size()));
  }
}
