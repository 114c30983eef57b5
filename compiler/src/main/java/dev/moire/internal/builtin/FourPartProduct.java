package dev.moire.internal.builtin;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A product of four-part numbers, given by its multiplication table. */
final class FourPartProduct implements Meaning.Expansion {
  private record Factors(Value p, Value q) {}

  private final List<String> elements;

  /** Each element is a sum of terms, in which {@code -13} stands for {@code -p[1] * q[3]}. */
  FourPartProduct(String... elements) {
    this.elements = List.of(elements);
  }

  @Override
  public List<Value> expand(Builder b, List<List<Value>> arguments) {
    return elements.stream()
        .map(terms -> sum(b, collect(terms, arguments.get(0), arguments.get(1))))
        .toList();
  }

  /** How often each product counts. In a square, they double up or cancel in pairs. */
  private static Map<Factors, Integer> collect(String terms, List<Value> p, List<Value> q) {
    Map<Factors, Integer> counts = new LinkedHashMap<>();
    for (String term : terms.split(" ", -1)) {
      Value left = p.get(term.charAt(1) - '0');
      Value right = q.get(term.charAt(2) - '0');
      var mirrored = new Factors(right, left);
      counts.merge(
          counts.containsKey(mirrored) ? mirrored : new Factors(left, right),
          term.charAt(0) == '-' ? -1 : 1,
          Integer::sum);
    }
    return counts;
  }

  private static Value sum(Builder b, Map<Factors, Integer> counts) {
    Value sum = null;
    for (Map.Entry<Factors, Integer> term : counts.entrySet()) {
      int count = term.getValue();
      if (count != 0) {
        Value product = b.mul(term.getKey().p, term.getKey().q);
        Value size = Math.abs(count) == 1 ? product : b.mul(product, Math.abs(count));
        if (sum == null) {
          sum = count > 0 ? size : b.neg(size);
        } else {
          sum = count > 0 ? b.add(sum, size) : b.sub(sum, size);
        }
      }
    }
    return sum == null ? Arithmetic.f32(0) : sum;
  }
}
