package dev.moire.internal.job;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A job as it is stored in its own output: a preset that tells nothing of the author's folders. */
final class Recipe {
  private Recipe() {}

  /** Scripts from files are copied in, and any other file goes by its bare name. */
  static String of(BoundDocument bound) {
    Document document = bound.document();
    List<Step> steps = new ArrayList<>();
    for (Step step : document.steps()) {
      Step portable = step;
      var filter = bound.filters().get(steps.size());
      if (step.filter() instanceof FilterRef.File && filter.isPresent()) {
        portable = portable.withFilter(new FilterRef.Inline(filter.get().source().text()));
      }
      for (Map.Entry<String, String> value : step.values().entrySet()) {
        portable = portable.withValue(value.getKey(), withoutFolders(value.getValue()));
      }
      steps.add(portable);
    }
    return new PresetWriter(path -> String.valueOf(path.getFileName()))
        .write(document.withSteps(steps))
        .toString();
  }

  /** No value but a path has a slash and ends in an extension. */
  private static String withoutFolders(String value) {
    return value.replaceFirst("(?s)^.*[/\\\\](?=[^/\\\\]+\\.[A-Za-z]\\w*$)", "");
  }

  /** The preset in an image, as JSON. */
  static String in(Path image) {
    try {
      return new ImageDecoder(Long.MAX_VALUE)
          .summarise(image)
          .metadata()
          .recipe()
          .orElseThrow(
              () ->
                  JobException.failure(
                      image + ": this image holds no recipe; --embed-recipe stores one"));
    } catch (ImageException e) {
      throw JobException.failure(ImageException.describe(e));
    }
  }
}
