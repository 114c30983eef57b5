package dev.moire.internal.fuzz;

/**
 * What one script is made of. Scripts that lack some things are dense in the others, and small ones
 * take the compiler's paths for inlined code and doubled vectors.
 *
 * @param size from 0 to 2
 * @param images whether it has samples, closures and calls of filters
 * @param allBuiltins whether it draws on every overload, some of which are long
 * @param prints whether it may print, which makes the compiler use one lane
 * @param ballast whether it starts with so much arithmetic that the compiler stops inlining calls,
 *     and has LLVM translate it without optimising
 * @param jumps whether it has break, continue and return
 */
record Mix(
    int size, boolean images, boolean allBuiltins, boolean prints, boolean ballast, boolean jumps) {
  static Mix random(Dice dice) {
    return new Mix(
        dice.percent(70) ? 0 : dice.percent(85) ? 1 : 2,
        dice.percent(45),
        dice.percent(35),
        dice.percent(8),
        dice.percent(3),
        dice.percent(50));
  }
}
