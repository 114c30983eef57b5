package dev.moire.internal.program;

import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/**
 * A value of the language as a tree that is known when compiling, around 32-bit words that need not
 * be. With SSA values for words it is what the lowering computes with, and with constants it is a
 * value at run time. With only their kinds it is a shape, for which code is specialised.
 */
public record Term<W>(TermHead form, List<W> words, List<Term<W>> parts) {
  public static <W> Term<W> leaf(TermHead form, List<W> words) {
    return new Term<>(form, words, List.of());
  }

  public static Term<Kind> shapeOf(Term<? extends Value> term) {
    return term.map(Value::kind);
  }

  /** Replaces each word, in the order of {@link #flatten}. */
  public <T> Term<T> map(Function<? super W, ? extends T> replacement) {
    List<T> newWords = new ArrayList<>(words.size());
    for (W word : words) {
      newWords.add(replacement.apply(word));
    }
    List<Term<T>> newParts = new ArrayList<>(parts.size());
    for (Term<W> part : parts) {
      newParts.add(part.map(replacement));
    }
    return new Term<>(form, newWords, newParts);
  }

  /** The same tree around the next words of a sequence. */
  public <T> Term<T> fill(Iterator<? extends T> source) {
    return map(_ -> source.next());
  }

  /** All words: a term's own, then those of each part. */
  public List<W> flatten() {
    List<W> all = new ArrayList<>(words);
    all.addAll(flatten(parts));
    return all;
  }

  public static <W> List<W> flatten(List<Term<W>> terms) {
    List<W> all = new ArrayList<>();
    for (Term<W> term : terms) {
      all.addAll(term.flatten());
    }
    return all;
  }

  public Term<W> withParts(List<Term<W>> newParts) {
    return new Term<>(form, words, newParts);
  }

  /** The filters of its closures, each before those of its parts. */
  public List<Filter> filters() {
    List<Filter> filters = new ArrayList<>();
    if (form instanceof TermHead.Closure closure) {
      filters.add(closure.filter());
    }
    parts.forEach(part -> filters.addAll(part.filters()));
    return filters;
  }

  /** How many terms the tree has. */
  public int size() {
    int size = 1;
    for (Term<W> part : parts) {
      size += part.size();
    }
    return size;
  }

  public boolean isImage() {
    return form != TermHead.Plain.NUMBERS && form != TermHead.Plain.TABLE;
  }
}
