package dev.moire.internal.cli;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The flags that say how a picture is rendered. They override a preset's settings. */
final class SetupOptions {
  private final Map<SetupKey, String> given = new EnumMap<>(SetupKey.class);

  void declare(Syntax syntax) {
    List<String> edges = Words.of(Edge.values());
    syntax.option(
        "-s --size", "WxH", "The canvas. Default: the first image's size.", to(SetupKey.SIZE));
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
        "Average N by N positions a pixel; 'mathmap' is MathMap's oversampling.",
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
    for (Map.Entry<SetupKey, String> flag : given.entrySet()) {
      setup = flag.getKey().apply(setup, flag.getValue());
    }
    return setup;
  }

  private Consumer<String> to(SetupKey key) {
    return text -> set(key, text);
  }
}
