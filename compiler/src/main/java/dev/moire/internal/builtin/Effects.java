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
    s.newcomer(
        "layer(img: image) -> image",
        "Computes an image once, at this time, and then reads it like a photo: interpolated, with"
            + " the render's edges.",
        Special.LAYER);
    s.newcomer(
        "previous(p: xy) -> rgba; previous(p: ra) -> rgba",
        "The colour that this step gave in the frame before; transparent in the first frame and in"
            + " a still.",
        Special.PREVIOUS);
    s.newcomer("previous() -> image", "The same as an image.", Special.PREVIOUS);
    s.newcomer(
        "count(frames: image) -> nil", "How many images an images parameter has.", Special.COUNT);
    s.newcomer(
        "wraps(img: image) -> xy",
        "For each axis, 1 if the render's edges wrap an image around, and else 0.",
        Special.WRAPS);
    s.newcomer(
        "panorama(img: image, p: xy) -> rgba",
        "Samples an equirectangular panorama, whose outer edges are at -1 and 1, with no seam"
            + " behind or at the poles.",
        Special.PANORAMA);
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
