package dev.moire.internal.imaging.metadata;

import com.adobe.internal.xmp.XMPConst;
import com.adobe.internal.xmp.XMPException;
import com.adobe.internal.xmp.XMPMeta;
import com.adobe.internal.xmp.XMPMetaFactory;
import com.adobe.internal.xmp.XMPUtils;
import com.adobe.internal.xmp.options.ParseOptions;
import com.adobe.internal.xmp.options.SerializeOptions;
import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/** An XMP packet being fitted to a new picture. One that cannot be parsed counts as none. */
public final class Xmp {
  private static final String PANORAMA = "http://ns.google.com/photos/1.0/panorama/";
  private static final String CAMERA = "http://ns.google.com/photos/1.0/camera/";

  private static final List<String> PANORAMA_LENGTHS =
      List.of(
          "CroppedAreaImageWidthPixels",
          "CroppedAreaImageHeightPixels",
          "CroppedAreaLeftPixels",
          "CroppedAreaTopPixels",
          "FullPanoWidthPixels",
          "FullPanoHeightPixels");

  /** By namespace: the old sizes and thumbnails, and pointers to data that followed the pixels. */
  private static final Map<String, List<String>> STALE =
      Map.of(
          XMPConst.NS_TIFF,
          List.of("ImageWidth", "ImageLength"),
          XMPConst.NS_EXIF,
          List.of("PixelXDimension", "PixelYDimension"),
          XMPConst.NS_XMP,
          List.of("Thumbnails"),
          XMPConst.NS_XMP_NOTE,
          List.of("HasExtendedXMP"),
          CAMERA,
          List.of(
              "MotionPhoto",
              "MotionPhotoVersion",
              "MotionPhotoPresentationTimestampUs",
              "MicroVideo",
              "MicroVideoVersion",
              "MicroVideoOffset",
              "MicroVideoPresentationTimestampUs"));

  private static final List<String> STALE_NAMESPACES =
      List.of(
          "http://ns.adobe.com/hdr-gain-map/1.0/", "http://ns.google.com/photos/1.0/container/");

  /** A packet as one that fits a JPEG segment and the rest, which the first names by a digest. */
  public record Split(String standard, String extended, String digest) {}

  private Xmp() {}

  /**
   * The packet for upright new pixels.
   *
   * @param panoramaScale how much wider the picture is, unless it has another shape
   */
  static byte[] renewed(byte[] packet, OptionalDouble panoramaScale) {
    try {
      XMPMeta xmp = parse(packet);
      STALE.forEach((space, names) -> names.forEach(name -> xmp.deleteProperty(space, name)));
      for (String space : STALE_NAMESPACES) {
        XMPUtils.removeProperties(xmp, space, null, true, false);
      }
      change(xmp, XMPConst.NS_TIFF, "Orientation", _ -> 1);
      if (panoramaScale.isPresent()) {
        for (String name : PANORAMA_LENGTHS) {
          change(xmp, PANORAMA, name, pixels -> pixels * panoramaScale.getAsDouble());
        }
      } else {
        XMPUtils.removeProperties(xmp, PANORAMA, null, true, false);
      }
      return XMPMetaFactory.serializeToBuffer(
          xmp, new SerializeOptions().setUseCompactFormat(true).setPadding(1));
    } catch (XMPException damaged) {
      return new byte[0];
    }
  }

  /** Moves the largest properties out of a packet until the others fit a JPEG segment. */
  public static Split split(byte[] packet) throws IOException {
    var standard = new StringBuilder();
    var extended = new StringBuilder();
    var digest = new StringBuilder();
    try {
      XMPUtils.packageForJPEG(parse(packet), standard, extended, digest);
    } catch (XMPException | NoSuchAlgorithmException e) {
      throw new IOException("the XMP does not fit in a JPEG file; --strip leaves it out", e);
    }
    return new Split(standard.toString(), extended.toString(), digest.toString());
  }

  private static XMPMeta parse(byte[] packet) throws XMPException {
    return XMPMetaFactory.parseFromBuffer(packet, new ParseOptions().setOmitNormalization(true));
  }

  private static void change(XMPMeta xmp, String space, String name, DoubleUnaryOperator change)
      throws XMPException {
    if (xmp.doesPropertyExist(space, name)) {
      try {
        xmp.setPropertyLong(
            space, name, Math.round(change.applyAsDouble(xmp.getPropertyDouble(space, name))));
      } catch (XMPException notANumber) {
        xmp.deleteProperty(space, name);
      }
    }
  }
}
