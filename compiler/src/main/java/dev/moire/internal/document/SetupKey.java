package dev.moire.internal.document;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Schedule;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The parts of a {@link Setup}, each spelt the same as a flag and as a key of a preset. */
public enum SetupKey {
  SIZE,
  FIT,
  FILL,
  TIME,
  SAMPLING,
  SUPERSAMPLE,
  EDGE_X,
  EDGE_Y,
  EDGE_COLOR,
  SEED,
  EASE,
  LINEAR,
  FUSE,
  EXACT,
  UNCONVERTED;

  private static final String ADAPTIVE = "auto";
  private static final String CORNERS = "mathmap";

  /** The key, which is also the flag without its dashes. */
  public String word() {
    return Words.of(this).replace('_', '-');
  }

  /**
   * Whether it is on or off: its text is {@code true} or {@code false}, and its flag takes none.
   */
  public boolean isSwitch() {
    return this == LINEAR || this == FUSE || this == EXACT || this == UNCONVERTED;
  }

  /** Whether it says how large the output is. */
  public boolean isSize() {
    return this == SIZE || this == FIT || this == FILL;
  }

  /** Sets this part, or throws an {@link IllegalArgumentException} for the user. */
  public Setup apply(Setup setup, String text) {
    RenderSettings old = setup.settings();
    return switch (this) {
      case SIZE -> setup.withSize(Optional.of(Sizing.parse(text)));
      case FIT -> boxed(setup, Box.Mode.FIT, text);
      case FILL -> boxed(setup, Box.Mode.FILL, text);
      case LINEAR -> setup.withSettings(old.withLinear(isOn(text)));
      case TIME -> setup.withTime((float) Words.number(text));
      case SAMPLING -> setup.withSettings(old.withSampling(Words.choice(text, Sampling.values())));
      case SUPERSAMPLE -> setup.withSettings(old.withAntialiasing(antialiasing(text)));
      case EDGE_X ->
          setup.withSettings(old.withEdges(Words.choice(text, Edge.values()), old.edgeY()));
      case EDGE_Y ->
          setup.withSettings(old.withEdges(old.edgeX(), Words.choice(text, Edge.values())));
      case EDGE_COLOR -> setup.withSettings(old.withEdgeColour(Rgba.parse(text)));
      case SEED ->
          setup.withSettings(old.withSeed(Words.whole(text, Long.MIN_VALUE, Long.MAX_VALUE)));
      case EASE -> setup.withEasing(Easing.parse(text));
      case FUSE ->
          setup.withSettings(old.withSchedule(isOn(text) ? Schedule.FUSED : Schedule.PLANNED));
      case EXACT ->
          setup.withSettings(old.withRounding(isOn(text) ? Rounding.EXACT : Rounding.BOUNDED));
      case UNCONVERTED -> setup.withUnconverted(isOn(text));
    };
  }

  /** The parts in which a setup differs from the default, as text that {@link #apply} reads. */
  public static Map<SetupKey, String> changes(Setup setup) {
    Map<SetupKey, String> changes = new EnumMap<>(SetupKey.class);
    for (SetupKey key : values()) {
      if (!key.text(setup).equals(key.text(Setup.DEFAULT))) {
        changes.put(key, key.text(setup));
      }
    }
    return changes;
  }

  private String text(Setup setup) {
    RenderSettings settings = setup.settings();
    return switch (this) {
      case SIZE -> setup.size().map(Sizing::toString).orElse("");
      case FIT -> boxText(setup, Box.Mode.FIT);
      case FILL -> boxText(setup, Box.Mode.FILL);
      case LINEAR -> Boolean.toString(settings.linear());
      case TIME -> SettingText.format(setup.time());
      case SAMPLING -> Words.of(settings.sampling());
      case SUPERSAMPLE ->
          switch (settings.antialiasing()) {
            case Antialiasing.Grid(int side) -> Integer.toString(side);
            case Antialiasing.Adaptive _ -> ADAPTIVE;
            case Antialiasing.Corners _ -> CORNERS;
          };
      case EDGE_X -> Words.of(settings.edgeX());
      case EDGE_Y -> Words.of(settings.edgeY());
      case EDGE_COLOR -> settings.edgeColour().hex();
      case SEED -> Long.toString(settings.seed());
      case EASE -> setup.easing().word();
      case FUSE -> Boolean.toString(settings.schedule() == Schedule.FUSED);
      case EXACT -> Boolean.toString(settings.rounding() == Rounding.EXACT);
      case UNCONVERTED -> Boolean.toString(setup.unconverted());
    };
  }

  private static Antialiasing antialiasing(String text) {
    return switch (text) {
      case CORNERS -> new Antialiasing.Corners();
      case ADAPTIVE -> new Antialiasing.Adaptive();
      default -> new Antialiasing.Grid((int) Words.whole(text, 1, Antialiasing.Grid.MAX_SIDE));
    };
  }

  private static boolean isOn(String text) {
    if (!text.equals("true") && !text.equals("false")) {
      throw new IllegalArgumentException("'" + text + "' is neither true nor false");
    }
    return text.equals("true");
  }

  private static Setup boxed(Setup setup, Box.Mode mode, String text) {
    if (setup.box().filter(box -> box.mode() != mode).isPresent()) {
      throw new DocumentException("fit and fill exclude each other");
    }
    return setup.withBox(Optional.of(new Box(mode, Size.parse(text))));
  }

  private static String boxText(Setup setup, Box.Mode mode) {
    return setup
        .box()
        .filter(box -> box.mode() == mode)
        .map(box -> box.size().toString())
        .orElse("");
  }
}
