package dev.moire.internal.job.batch;

import dev.moire.internal.imaging.clip.MediaDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells the pictures that a folder has beside its inputs from its other files. */
public final class PassedOver {
  private static final Map<String, Set<String>> KINDS =
      Map.of(
          "camera raw files",
          Set.of(
              "3fr", "arw", "cr2", "cr3", "crw", "dcr", "dng", "erf", "fff", "gpr", "iiq", "k25",
              "kdc", "mef", "mos", "mrw", "nef", "nrw", "orf", "pef", "raf", "raw", "rw2", "rwl",
              "sr2", "srf", "srw", "x3f"),
          "images of this kind",
          Set.of(
              "afphoto", "ai", "bpg", "cin", "cur", "dcm", "dds", "dpx", "emf", "eps", "fit",
              "fits", "hdp", "icns", "ico", "j2c", "j2k", "jp2", "jpf", "jpx", "jxr", "kra", "ktx",
              "miff", "ora", "pcx", "pct", "pdf", "pict", "psb", "psd", "qoi", "ras", "sgi", "svg",
              "svgz", "tga", "wdp", "wmf", "xbm", "xcf", "xpm"));

  private PassedOver() {}

  /** Why a file that was not taken is worth a word; empty if it is no picture. */
  public static <P> Optional<String> reason(FileStore<P> storage, P file) {
    String name = file.toString();
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return KINDS.entrySet().stream()
        .filter(kind -> kind.getValue().contains(extension))
        .map(kind -> "a batch does not read " + kind.getKey())
        .findFirst()
        .or(
            () ->
                Optional.of(
                        "it is an image without an image's extension; name it as an input to take"
                            + " it")
                    .filter(_ -> storage.holdsImage(file)));
  }

  /** The videos that have a photo's name, as a phone stores the motion of a live photo. */
  public static <P> List<Input<P>> ofLivePhotos(List<Input<P>> inputs) {
    Set<String> photos =
        inputs.stream()
            .filter(input -> !MediaDecoder.isVideoName(input.name()))
            .map(PassedOver::stem)
            .collect(Collectors.toSet());
    return inputs.stream()
        .filter(input -> MediaDecoder.isVideoName(input.name()) && photos.contains(stem(input)))
        .toList();
  }

  private static String stem(Input<?> input) {
    return input.name().replaceFirst("\\.[^./]*$", "");
  }
}
