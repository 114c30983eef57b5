package dev.moire;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A filter with what its parameters have been given so far. */
record Arguments(Filter filter, Map<String, Setting> values, Map<String, Image> images) {
  /** An image of a known size, whose pixels are retained each time they are asked for. */
  record Image(int width, int height, Supplier<PixelBuffer> retained) {
    static Image of(Bitmap bitmap) {
      return new Image(bitmap.width(), bitmap.height(), bitmap::retain);
    }

    static Image of(BufferedImage image) {
      return new Image(
          image.getWidth(),
          image.getHeight(),
          () -> {
            try (Bitmap copy = Bitmap.copyOf(image)) {
              return copy.retain();
            }
          });
    }
  }

  Arguments(Filter filter) {
    this(filter, Map.of(), Map.of());
  }

  Arguments withValue(String name, String text) {
    Parameter parameter = parameter(name);
    if (parameter.kind() == Parameter.Kind.IMAGE) {
      throw new IllegalArgumentException("'" + name + "' takes a Bitmap or a BufferedImage");
    }
    try {
      return new Arguments(filter, with(values, name, SettingText.parse(parameter, text)), images);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("bad value for '" + name + "': " + e.getMessage(), e);
    }
  }

  Arguments withImage(String name, Image image) {
    if (parameter(name).kind() != Parameter.Kind.IMAGE) {
      throw new IllegalArgumentException("'" + name + "' is not an image parameter");
    }
    return new Arguments(filter, values, with(images, name, image));
  }

  /** The image of the first parameter that has one. */
  Optional<Image> firstImage() {
    return filter.parameters().stream()
        .flatMap(parameter -> Optional.ofNullable(images.get(parameter.name())).stream())
        .findFirst();
  }

  /** The picture. Each buffer that it retains goes to {@code held}, for the caller to release. */
  Picture picture(Consumer<PixelBuffer> held) {
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      Image image = images.get(parameter.name());
      if (image != null) {
        PixelBuffer pixels = image.retained().get();
        held.accept(pixels);
        arguments.add(new Picture.Bitmap(pixels));
      } else if (parameter.initial().isPresent()) {
        Setting initial = parameter.initial().get();
        arguments.add(new Argument.Plain(values.getOrDefault(parameter.name(), initial)));
      } else {
        throw new IllegalStateException(
            filter.name() + " needs an image for '" + parameter.name() + "'");
      }
    }
    return new Picture.Closure(filter, List.copyOf(arguments));
  }

  private Parameter parameter(String name) {
    for (Parameter parameter : filter.parameters()) {
      if (parameter.name().equals(name)) {
        return parameter;
      }
    }
    List<String> names = filter.parameters().stream().map(Parameter::name).toList();
    throw new IllegalArgumentException(
        filter.name() + " has no parameter '" + name + "'; it takes " + names);
  }

  private static <T> Map<String, T> with(Map<String, T> map, String name, T value) {
    Map<String, T> changed = new HashMap<>(map);
    changed.put(name, value);
    return changed;
  }
}
