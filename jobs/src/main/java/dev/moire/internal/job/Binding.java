package dev.moire.internal.job;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;

/** What a parameter is given. */
public sealed interface Binding {
  /** The argument at a time. */
  Argument at(Parameter parameter, float time);

  static Binding of(Setting setting) {
    return new Fixed(new Argument.Plain(setting));
  }

  static Binding of(PixelBuffer image) {
    return new Fixed(new Picture.Bitmap(image));
  }

  /**
   * Reads a value or a sweep, {@code FROM..TO}, for a parameter that is not an image.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  static Binding parse(Parameter parameter, String text) {
    int dots = text.indexOf("..");
    if (dots < 0 || parameter.kind() == Parameter.Kind.CHOICE) {
      return of(SettingText.parse(parameter, text));
    }
    if (dots != text.lastIndexOf("..")) {
      throw new IllegalArgumentException("'" + text + "' is unclear; write a sweep like 0..0.5");
    }
    return switch (parameter.kind()) {
      case INT, FLOAT, POINT, COLOR ->
          new Sweep(
              SettingText.parse(parameter, text.substring(0, dots)),
              SettingText.parse(parameter, text.substring(dots + 2)));
      case BOOL, CHOICE, CURVE, GRADIENT, IMAGE ->
          throw new IllegalArgumentException("only a number, a point or a colour can be swept");
    };
  }

  /** The same at all times. */
  record Fixed(Argument argument) implements Binding {
    @Override
    public Argument at(Parameter parameter, float time) {
      return argument;
    }
  }

  /** A number, point or colour that goes evenly from one value at time 0 to another at time 1. */
  record Sweep(Setting from, Setting to) implements Binding {
    @Override
    public Argument at(Parameter parameter, float time) {
      return new Argument.Plain(
          switch (from) {
            case Setting.Scalar(float a) when to instanceof Setting.Scalar(float b) -> {
              float value = mix(a, b, time);
              yield new Setting.Scalar(
                  parameter.kind() == Parameter.Kind.INT ? (float) Math.rint(value) : value);
            }
            case Setting.Point a when to instanceof Setting.Point b ->
                new Setting.Point(mix(a.x(), b.x(), time), mix(a.y(), b.y(), time));
            case Setting.Colour(Rgba a) when to instanceof Setting.Colour(Rgba b) ->
                new Setting.Colour(
                    new Rgba(
                        mix(a.red(), b.red(), time),
                        mix(a.green(), b.green(), time),
                        mix(a.blue(), b.blue(), time),
                        mix(a.alpha(), b.alpha(), time)));
            default -> throw new IllegalStateException("cannot sweep " + from + " to " + to);
          });
    }

    private static float mix(float from, float to, float time) {
      return (float) (from * (1.0 - time) + (double) to * time);
    }
  }
}
