package dev.moire.internal.builtin;

import dev.moire.internal.builtin.Meaning.Special;

/** The builtins that are more than arithmetic on their arguments. */
final class Effects {
  private Effects() {}

  static void declare(Section s) {
    s.special(
        "pixelSize(img: image) -> xy",
        "An image's width and height in pixels.",
        Special.PIXEL_SIZE);
    s.special(
        "render(img: image) -> image",
        "Computes an image once over the canvas, so that sampling it again is cheap.",
        Special.RENDER);
    s.special(
        "rand(lo: S, hi: S) -> S",
        "A new random number between lo and hi at each call; the same seed repeats them.",
        Special.RAND);
    s.newcomer(
        "hash(v: T) -> nil",
        "A number in 0..1 that looks random and depends only on the elements, each rounded down.",
        Expansions.measure(Hashing::hash));
    s.special(
        "print(v: T) -> nil",
        "Writes the elements as a line of text each time it is evaluated, and gives 0.",
        Special.PRINT);
  }
}
