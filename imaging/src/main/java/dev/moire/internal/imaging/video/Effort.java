package dev.moire.internal.imaging.video;

/** How long an encoder may take to make a file of the same quality smaller. */
public enum Effort {
  DRAFT,
  LOW,
  NORMAL,
  HIGH;

  /** ffmpeg's options for one of its encoders; none for those that have no such choice. */
  String options(String encoder) {
    return switch (encoder) {
      case "libx264", "libx265" -> "-preset " + pick("ultrafast", "veryfast", "medium", "slow");
      case "libvpx-vp9" -> "-cpu-used " + pick("8 -deadline realtime", "5", "4", "1");
      case "libaom-av1" -> "-cpu-used " + pick("8 -usage realtime", "8", "6", "4");
      case "libsvtav1" -> "-preset " + pick("12", "10", "8", "5");
      default -> "";
    };
  }

  private String pick(String draft, String low, String normal, String high) {
    return switch (this) {
      case DRAFT -> draft;
      case LOW -> low;
      case NORMAL -> normal;
      case HIGH -> high;
    };
  }
}
