package dev.moire.internal.program;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.IntUnaryOperator;

/** The text of {@code print}. */
public final class Printed {
  private Printed() {}

  /** Each of some floats, given by their bits, as C prints it with six decimals and a space. */
  public static String line(int count, IntUnaryOperator bits) {
    var line = new StringBuilder();
    for (int i = 0; i < count; i++) {
      line.append(text(Float.intBitsToFloat(bits.applyAsInt(i)))).append(' ');
    }
    return line.toString();
  }

  private static String text(float number) {
    if (Float.isNaN(number)) {
      return "nan";
    }
    String sign = Math.copySign(1, number) < 0 ? "-" : "";
    return sign
        + (Float.isInfinite(number)
            ? "inf"
            : new BigDecimal(Math.abs(number)).setScale(6, RoundingMode.HALF_EVEN).toPlainString());
  }
}
