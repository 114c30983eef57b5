package dev.moire.internal.gui.code;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.gui.model.Shelf;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The words that a script can use: its own, the language's and the catalogue's. */
final class Vocabulary {
  private final Shelf shelf;
  private final Map<String, Topic> known = new LinkedHashMap<>();

  Vocabulary(Shelf shelf) {
    this.shelf = shelf;
    shelf.entries().subscribe((_, _) -> known.clear());
  }

  /** What a word means in a script whose last good filter has these parameters. */
  Optional<Topic> explain(String word, List<Parameter> parameters) {
    return Stream.concat(parameters.stream().map(Vocabulary::topic), known().stream())
        .filter(topic -> topic.word().equals(word) && !topic.forms().isEmpty())
        .findFirst();
  }

  /** The words that go on from the one being typed: the nearest to the script first. */
  List<Topic> complete(Tokens tokens, Span typed, List<Parameter> parameters) {
    String prefix = tokens.text().substring(typed.start(), typed.end());
    Set<String> used = new HashSet<>();
    tokens.all().stream()
        .filter(token -> token.kind() == Token.Kind.NAME && token.span().start() != typed.start())
        .forEach(token -> used.add(tokens.spelling(token)));
    Map<String, Topic> topics = new LinkedHashMap<>();
    Stream.of(
            parameters.stream().map(Vocabulary::topic),
            known().stream(),
            used.stream().sorted().map(name -> new Topic(name, "variable", List.of())))
        .flatMap(Function.identity())
        .filter(topic -> topic.word().regionMatches(true, 0, prefix, 0, prefix.length()))
        .forEachOrdered(topic -> topics.putIfAbsent(topic.word(), topic));
    return topics.values().stream()
        .sorted(
            Comparator.comparing((Topic topic) -> !topic.word().equals(prefix))
                .thenComparing(topic -> !topic.word().startsWith(prefix))
                .thenComparing(topic -> !used.contains(topic.word())))
        .toList();
  }

  private Collection<Topic> known() {
    if (known.isEmpty()) {
      Token.keywords().forEach(word -> learn(word, "keyword", List.of()));
      for (BuiltinVariable variable : BuiltinVariable.values()) {
        var usage = new Topic.Usage(variable.spelling() + ": " + variable.type(), variable.doc());
        learn(variable.spelling(), "builtin", List.of(usage));
      }
      Builtins.all().stream()
          .map(Overload::name)
          .filter(name -> Character.isLetter(name.charAt(0)))
          .sorted()
          .forEachOrdered(name -> learn(name, "builtin", usages(name)));
      for (Entry entry : shelf.entries().getValue()) {
        var usage = new Topic.Usage("filter " + entry.name(), entry.doc());
        learn(entry.name(), "filter", List.of(usage));
      }
      Catalogue.bundled().names().forEach(name -> learn(name, "function", List.of()));
    }
    return known.values();
  }

  private void learn(String word, String kind, List<Topic.Usage> forms) {
    known.putIfAbsent(word, new Topic(word, kind, forms));
  }

  private static List<Topic.Usage> usages(String builtin) {
    return Builtins.named(builtin).stream()
        .map(overload -> new Topic.Usage(overload.signature(), overload.doc()))
        .toList();
  }

  private static Topic topic(Parameter parameter) {
    String signature = parameter.kind().spelling() + " " + parameter.name();
    return new Topic(
        parameter.name(), "parameter", List.of(new Topic.Usage(signature, parameter.doc())));
  }
}
