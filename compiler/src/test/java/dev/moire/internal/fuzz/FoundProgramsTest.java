package dev.moire.internal.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Shrunk random scripts, which stay tested however the generator changes. */
class FoundProgramsTest {
  private static final int SEEDS = 3;

  @Test
  void aMaskOfOneLaneCrossesACall() {
    assertAgreement(
        """
        filter main ()
          print(x);
          q = noise([x, y, t]) + noise([y, x, t]) + noise([x, t, y]) + noise([t, x, y]);
          if x < y then q = q + (x + y) % y + noise([q, x, y]) end;
          grayColor(q)
        end
        """);
  }

  private static void assertAgreement(String script) {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertThat(Verdict.on(script, Conditions.random(new Dice(seed))))
          .isEqualTo(new Verdict(Verdict.Finding.AGREED, ""));
    }
  }
}
