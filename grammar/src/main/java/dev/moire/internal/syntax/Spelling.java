package dev.moire.internal.syntax;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt word was probably meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 64;

  private Spelling() {}

  /** The nearest name, the first on a tie, if a few slips of the finger explain the difference. */
  public static Optional<String> closest(String word, Collection<String> names) {
    if (word.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    Optional<String> best = Optional.empty();
    int bound = Math.min(word.length() / 3, 3) + 1;
    for (String name : names) {
      if (Math.abs(name.length() - word.length()) < bound && !name.equals(word)) {
        int distance = distance(word.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
        if (distance < bound) {
          best = Optional.of(name);
          bound = distance;
        }
      }
    }
    return best;
  }

  /** "did you mean ...?", or the empty string. */
  public static String hint(String word, Collection<String> names) {
    return closest(word, names).map(name -> "did you mean '" + name + "'?").orElse("");
  }

  /** The fewest insertions, deletions, replacements and swaps of neighbours. */
  private static int distance(String p, String q) {
    int[][] cost = new int[p.length() + 1][q.length() + 1];
    for (int i = 0; i <= p.length(); i++) {
      for (int j = 0; j <= q.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (p.charAt(i - 1) == q.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && p.charAt(i - 1) == q.charAt(j - 2)
            && p.charAt(i - 2) == q.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[p.length()][q.length()];
  }
}
