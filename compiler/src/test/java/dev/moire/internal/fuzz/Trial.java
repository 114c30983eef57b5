package dev.moire.internal.fuzz;

/** The script and the conditions of one seed. */
record Trial(long seed, Code script, Conditions conditions) {
  static Trial of(long seed) {
    var dice = new Dice(seed);
    Conditions conditions = Conditions.random(dice);
    return new Trial(seed, Generator.script(dice), conditions);
  }

  Verdict verdict() {
    return Verdict.on(script.text(), conditions);
  }

  /**
   * The shortest script that was found to give the same finding, with all it takes to repeat it.
   */
  String report(Verdict.Finding finding) {
    String shrunk =
        finding == Verdict.Finding.REFUSED
            ? script.text()
            : Shrinker.shrink(script, s -> Verdict.on(s.text(), conditions).finding() == finding)
                .text();
    return "seed %d gave %s, and shrunk: %s%n%s%n%s"
        .formatted(seed, finding, Verdict.on(shrunk, conditions), conditions, shrunk);
  }
}
