package dev.moire.internal.cli;

import dev.moire.internal.document.Easing;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Sampling;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The flags that say how a picture is rendered. They override a preset's settings. */
final class SetupOptions {
  private final Map<SetupKey, String> given = new EnumMap<>(SetupKey.class);

  void declare(Syntax syntax) {
    List<String> edges = Words.of(Edge.values());
    syntax.option(
        "-s --size",
        "SIZE",
        "The canvas: WxH; in the image's shape Wx, xH or 50%; or auto, the filter's own shape."
            + " Default: the first image's size.",
        to(SetupKey.SIZE));
    syntax.option("--fit", "WxH", "Shrink the picture to fit within this.", to(SetupKey.FIT));
    syntax.option(
        "--fill",
        "WxH",
        "Scale the picture to cover this, and keep its middle.",
        to(SetupKey.FILL));
    syntax.flag("--linear", "Reduce in linear light.", on(SetupKey.LINEAR));
    syntax.option("--time", "T", "The script's t. Default: 0.", to(SetupKey.TIME));
    syntax.choice(
        "--sampling",
        "METHOD",
        Words.of(Sampling.values()),
        "How images are read between pixels: {}.",
        to(SetupKey.SAMPLING));
    syntax.option(
        "--supersample",
        "N",
        "Average N by N positions a pixel. 'auto' does so only at the edges that a filter draws;"
            + " 'mathmap' is MathMap's oversampling.",
        to(SetupKey.SUPERSAMPLE));
    syntax.choice(
        "--edge",
        "MODE",
        edges,
        "What lies outside an image: {}. Default: color.",
        to(SetupKey.EDGE_X).andThen(to(SetupKey.EDGE_Y)));
    syntax.choice("--edge-x", "MODE", edges, "The same, left and right.", to(SetupKey.EDGE_X));
    syntax.choice("--edge-y", "MODE", edges, "The same, above and below.", to(SetupKey.EDGE_Y));
    syntax.option(
        "--edge-color",
        "COLOR",
        "The colour outside, such as '#ff8800'. Default: transparent.",
        to(SetupKey.EDGE_COLOR));
    syntax.option("--seed", "N", "The seed of rand. Default: 0.", to(SetupKey.SEED));
    syntax.choice(
        "--ease", "NAME", Easing.words(), "How values move between keys: {}.", to(SetupKey.EASE));
    syntax.flag("--fuse", "Fuse every step into its readers, and store none.", on(SetupKey.FUSE));
    syntax.flag("--exact", "Make no rewrite that changes rounding.", on(SetupKey.EXACT));
    syntax.flag(
        "--unconverted",
        "Take further images as data, not in the first one's colour space.",
        on(SetupKey.UNCONVERTED));
  }

  void set(SetupKey key, String text) {
    var _ = key.apply(Setup.DEFAULT, text);
    given.put(key, text);
  }

  boolean has(SetupKey key) {
    return given.containsKey(key);
  }

  Setup over(Setup base) {
    Setup setup = base;
    if (given.keySet().stream().anyMatch(SetupKey::isSize)) {
      setup = setup.withSize(Optional.empty()).withBox(Optional.empty());
    }
    for (Map.Entry<SetupKey, String> flag : given.entrySet()) {
      setup = flag.getKey().apply(setup, flag.getValue());
    }
    return setup;
  }

  private Consumer<String> to(SetupKey key) {
    return text -> set(key, text);
  }

  private Runnable on(SetupKey key) {
    return () -> set(key, "true");
  }
}
