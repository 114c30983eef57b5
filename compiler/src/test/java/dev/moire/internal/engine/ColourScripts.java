package dev.moire.internal.engine;

import java.util.List;
import java.util.SplittableRandom;

/** Random scripts of colour arithmetic and windows, some of which magnify every rounding. */
final class ColourScripts {
  private static final List<String> NUMBERS =
      List.of("0", "1", "2", "0.5", "0.299", "3", "-1.5", "0.04", "k", "k", "m", "255", "3000");

  private final SplittableRandom random;

  ColourScripts(long seed) {
    this.random = new SplittableRandom(seed);
  }

  String script() {
    boolean windows = random.nextBoolean();
    return """
    filter f (image in, float k: -1-100000 (%s), float m: 0-9 (%s), float spacing: 0-3 (%s))
      size = xy:pixelSize(in);
      d = WH / (size - 1) * spacing;
      corner = size / max(size[0], size[1]) * 0.9999997;
      c = in(xy);
      w = %s;
      rgba:[%s, %s, %s, %s]
    end
    """
        .formatted(
            pick("0.3", "0.8", "1.7", "0", "-0.4", "40", "100000"),
            pick("0.45", "2.2", "0.9", "0.01", "9"),
            pick("1", "1", "1", "2", "0.6", "2.457"),
            windows ? window() : "c * c",
            channel(windows),
            channel(windows),
            channel(windows),
            pick("c[3]", "w[3]", "1", "1 - c[0]"));
  }

  private String window() {
    String at = pick("in(%s)", "in(%s)", "in(clamp(%s, -corner, corner))");
    String tap = at.formatted(pick("xy + d * xy:[i, j]", "xy + d * xy:[i + j, j - 3]"));
    String step =
        pick(
            "v = v + TAP / 12",
            "v = v + TAP * exp(-(i * i + j * j) * m) * 0.2",
            "v = v + grayColor(gray(TAP) * i * 0.2)",
            "s = TAP; v = v + rgba:[s[0] * s[3], s[1] * s[3], s[2] * s[3], s[3]] * 0.1",
            "if i * i + j * j < 4 then v = v + TAP * 0.15 end",
            "v = v * 0.5 + TAP[2, 0, 1, 3] * k",
            "v = max(v, TAP)",
            "if i != j then v = min(v, TAP) end");
    return "(v = %s; for j = -1 .. %d do for i = -2 .. %d do %s end end; v)"
        .formatted(
            pick("rgba:[0, 0, 0, 0]", "rgba:[0, 0, 0, 0]", "c", "rgba:[1, 1, 1, 1]"),
            random.nextInt(3),
            random.nextInt(3),
            step.replace("TAP[", "rgba:TAP[").replace("TAP", tap));
  }

  private String channel(boolean windows) {
    if (windows) {
      return random.nextInt(3) > 0 ? "w[%d]".formatted(random.nextInt(3)) : number(2);
    }
    return "(c[%d] * c[2]) ^ m * %s + %s"
        .formatted(random.nextInt(3), number(1), number(1 + random.nextInt(3)));
  }

  private String number(int depth) {
    if (depth == 0) {
      return random.nextInt(3) == 0
          ? constant()
          : pick("c[0]", "c[1]", "c[2]", "c[3]", "w[0]", "w[1]", "x");
    }
    String form =
        pick(
            "(A + B)",
            "(A - B)",
            "(A * B)",
            "(A * K)",
            "(A * K + B)",
            "(A / K)",
            "lerp(K, A, B)",
            "min(A, B)",
            "max(A, K)",
            "clamp(A, 0, 1)",
            "abs(A)",
            "length([A, B])",
            "(c[1] ^ m * A)",
            "(abs(A) ^ m)",
            "((A + 3000) - 3000 + B)",
            "(A / (1 + c[2]))",
            "((A - c[0]) * K + B)");
    return form.replace("K", "(" + constant() + ")")
        .replace("A", "%1$s")
        .replace("B", "%2$s")
        .formatted(number(depth - 1), number(depth - 1));
  }

  private String constant() {
    return "(" + NUMBERS.get(random.nextInt(NUMBERS.size())) + ")";
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
