package dev.moire.internal.job.batch;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.JobException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Gives each input the name of its output. Names are relative, with {@code /} between folders.
 *
 * @param template a file name with the fields {@code {name}}, {@code {ext}} and {@code {index}}; if
 *     it does not end in a format's extension, it gets one
 * @param format if it is not each input's own; one that cannot be written becomes PNG or MP4
 * @param container for clips, if it is not each input's own
 * @param animated the names of the WebP inputs that are animations
 */
public record Naming(
    String template,
    Optional<FileFormat> format,
    Optional<AnimationFormat> container,
    Set<String> animated) {
  public static final String DEFAULT_TEMPLATE = "{name}";
  private static final Pattern FIELD = Pattern.compile("\\{(name|ext|index)}");
  private static final String OWN_EXTENSION = ".{ext}";

  public Naming {
    if (template.isEmpty() || FIELD.matcher(template).replaceAll("").matches("(?s).*[{}/\\\\].*")) {
      throw JobException.usage(
          "'"
              + template
              + "' is not a name template, which has no folder and"
              + " no fields but {name}, {ext} and {index}");
    }
    if (format.isPresent() && !FileFormat.ofFileName(template).or(() -> format).equals(format)) {
      throw JobException.usage("'" + template + "' is not a name for " + format.get() + " files");
    }
  }

  public Naming(String template, Optional<FileFormat> format) {
    this(template, format, Optional.empty(), Set.of());
  }

  /** Whether every output has a format that holds only one frame. */
  public boolean givesStills() {
    return FileFormat.ofFileName(template)
        .or(() -> format)
        .filter(still -> AnimationFormat.ofExtension(still.extension()).isEmpty())
        .isPresent();
  }

  /** The output of each input, in order. Refuses two inputs that would share one. */
  public List<String> outputs(List<String> inputs, IntFunction<String> describeInput) {
    List<String> outputs = new ArrayList<>();
    Map<String, Integer> taken = new HashMap<>();
    for (int i = 0; i < inputs.size(); i++) {
      String output = output(inputs.get(i), i + 1, inputs.size());
      // Many disks do not tell upper case from lower.
      Integer rival = taken.putIfAbsent(output.toLowerCase(Locale.ROOT), i);
      if (rival != null) {
        throw JobException.failure(
            describeInput.apply(rival)
                + " and "
                + describeInput.apply(i)
                + " would both be written to "
                + output
                + "; tell them apart with {ext} or {index} in --name");
      }
      outputs.add(output);
    }
    return outputs;
  }

  /** The output of the input that is number {@code index}, from 1, of {@code count}. */
  String output(String input, int index, int count) {
    int start = input.lastIndexOf('/') + 1;
    int dot = input.lastIndexOf('.') > start ? input.lastIndexOf('.') : input.length();
    String extension = input.substring(Math.min(dot + 1, input.length()));
    String number = Integer.toString(index);
    Map<String, String> fields =
        Map.of(
            "name",
            input.substring(start, dot),
            "ext",
            extension,
            "index",
            "0".repeat(Integer.toString(count).length() - number.length()) + number);
    String stem =
        template.endsWith(OWN_EXTENSION)
            ? template.substring(0, template.length() - OWN_EXTENSION.length())
            : template;
    String name =
        FIELD.matcher(stem).replaceAll(m -> Matcher.quoteReplacement(fields.get(m.group(1))));
    return input.substring(0, start) + name + ending(extension, animated.contains(input));
  }

  private String ending(String inputExtension, boolean isAnimated) {
    if (FileFormat.ofFileName(template).isPresent()
        || AnimationFormat.ofFileName(template).isPresent()) {
      return "";
    }
    if (format.isPresent()) {
      return "." + format.get().extension();
    }
    if (container.isPresent()) {
      return "." + container.get().extension();
    }
    if (isAnimated || MediaDecoder.isVideoName("." + inputExtension)) {
      return AnimationFormat.ofExtension(inputExtension).isPresent()
          ? "." + inputExtension
          : ".mp4";
    }
    // Scripts written before WebP could be written expect a PNG for it.
    return FileFormat.ofExtension(inputExtension).filter(own -> own != FileFormat.WEBP).isPresent()
        ? "." + inputExtension
        : ".png";
  }
}
