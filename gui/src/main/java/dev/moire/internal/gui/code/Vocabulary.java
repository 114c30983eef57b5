package dev.moire.internal.gui.code;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Builtins;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Checker;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.ScriptException;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words that a script can use: its own, the language's and the catalogue's. */
final class Vocabulary {
  private static final List<String> FIELDS =
      List.of("r", "g", "b", "a", "rgb", "x", "y", "z", "xy");
  private static final String ARGUMENT = "argument";

  private final LibraryModel library;
  private final Map<String, Topic> known = new LinkedHashMap<>();

  Vocabulary(LibraryModel library) {
    this.library = library;
    library.entries().subscribe((_, _) -> known.clear());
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
    if (tokens.at(typed.start() - 1).map(tokens::spelling).equals(Optional.of("."))) {
      return FIELDS.stream()
          .filter(field -> field.startsWith(prefix))
          .map(field -> new Topic(field, "field", List.of()))
          .toList();
    }
    Map<String, Topic> topics = new LinkedHashMap<>();
    Stream.of(
            argumentNames(tokens, typed.start()).stream(),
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
                .thenComparing(
                    topic -> !used.contains(topic.word()) && !topic.kind().equals(ARGUMENT)))
        .toList();
  }

  /** The parameters of a library filter, at the start of an argument of its call. */
  private List<Topic> argumentNames(Tokens tokens, int offset) {
    return tokens.calleeBefore(offset).map(this::parametersOf).orElse(List.of()).stream()
        .map(p -> new Topic(p.name() + " := ", ARGUMENT, topic(p).forms()))
        .toList();
  }

  private List<Parameter> parametersOf(String filter) {
    Catalogue catalogue = library.catalogue();
    try {
      Optional<Entry> entry = catalogue.find(filter);
      return entry.isEmpty()
          ? List.of()
          : Checker.check(entry.get().source(), catalogue).main().parameters().stream()
              .filter(p -> p.initial().isPresent())
              .toList();
    } catch (ScriptException broken) {
      return List.of();
    }
  }

  private Collection<Topic> known() {
    if (known.isEmpty()) {
      Token.keywords().forEach(word -> learn(word, "keyword", List.of()));
      Highlights.NAMED_TYPES.forEach(word -> learn(word, "type", List.of()));
      for (BuiltinVariable variable : BuiltinVariable.values()) {
        var usage = new Topic.Usage(variable.spelling() + ": " + variable.type(), variable.doc());
        learn(variable.spelling(), "builtin", List.of(usage));
      }
      Builtins.all().stream()
          .map(Overload::name)
          .filter(name -> Character.isLetter(name.charAt(0)))
          .sorted()
          .forEachOrdered(name -> learn(name, "builtin", usages(name)));
      for (Entry entry : library.entries().getValue()) {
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
    String choices =
        parameter.choices().stream()
            .map(name -> '"' + name + '"')
            .collect(Collectors.joining(", "));
    String signature =
        parameter.typeName()
            + " "
            + parameter.name()
            + (choices.isEmpty() ? "" : " (" + choices + ")");
    return new Topic(
        parameter.name(), "parameter", List.of(new Topic.Usage(signature, parameter.doc())));
  }
}
