package dev.moire.internal.document;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.awt.TextImage;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.Geometry;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.metadata.Panorama;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture.Bitmap;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A document with its images: all that a still or an animation is made from. It does not own them.
 *
 * @param fixed an image for each of {@link BoundDocument#fixedImages}
 */
public record Job(
    BoundDocument document, List<DecodedImage> inputs, Map<ImageRef, DecodedImage> fixed) {
  public Job {
    inputs = List.copyOf(inputs);
    fixed = Map.copyOf(fixed);
    document.checkInputs(inputs.size());
  }

  /** The image that gives the output its size, depth and metadata. */
  public Optional<DecodedImage> firstImage() {
    return firstSource().map(this::image);
  }

  Optional<ImageRef> firstSource() {
    return document.firstImage(inputs.size());
  }

  public Size canvas() {
    return layout().output();
  }

  /** The depth of the first image, or 8 bits if there is none. */
  public PixelFormat depth() {
    return firstImage().map(image -> image.pixels().format()).orElse(PixelFormat.U8);
  }

  /** The depth for frames that become 8-bit sRGB: a conversion needs all that the image has. */
  public PixelFormat depthForSrgb() {
    return metadata().colourSpace().resembles(ColourSpace.SRGB) ? PixelFormat.U8 : depth();
  }

  /** What the output keeps. */
  public Metadata metadata() {
    return firstImage().map(DecodedImage::metadata).orElse(Metadata.NONE);
  }

  /** What the steps do to the places of the first image's pixels, as far as its tags care. */
  public Geometry geometry(Engine engine, float time, RenderControl control) {
    return metadata().dependsOnGeometry() || document.use().drawsSphere()
        ? GeometryTrace.of(this, engine, time, control)
        : Geometry.LOST;
  }

  /** The frame at the setup's time. */
  public Frame still() {
    return frame(document.setup().time(), 0);
  }

  /** A frame of an animation, counted from 0. */
  public Frame frame(float time, int number) {
    Layout layout = layout();
    Size canvas = layout.output();
    ColourSpace space = metadata().colourSpace();
    RenderSettings settings = document.setup().frameSettings();
    return new Frame(
        document.picture(source -> new Bitmap(pixels(source)), inputs.size(), layout, time, space),
        canvas.width(),
        canvas.height(),
        time,
        number,
        // Samples that are light already are averaged as they are.
        space.isLinear() ? settings.withLinear(false) : settings);
  }

  private Layout layout() {
    return document.layout(
        inputs.size(),
        source -> document.sizeOf(source, fullSize(image(source)), image(source).metadata()));
  }

  /** An image in the first one's colour space, and on the whole sphere for a panorama's filter. */
  private PixelBuffer pixels(ImageRef source) {
    DecodedImage image = image(source);
    if (!document.setup().unconverted()
        && !document.use().isData(source)
        && !(source instanceof ImageRef.Text)) {
      image = new DecodedImage(image.pixelsLike(firstImage().orElseThrow()), image.metadata());
    }
    return isPadded(source) ? image.wholeSphere() : image.pixels();
  }

  /** Whether an image is a part of a panorama that is read as the whole. */
  boolean isPadded(ImageRef source) {
    return document.use().reachesSphere(source)
        && image(source).metadata().panorama().filter(Panorama::isPartial).isPresent();
  }

  /** An image may have been decoded smaller than its file has it. */
  private static Size fullSize(DecodedImage image) {
    return new Size(
        Math.max(image.pixels().width(), image.metadata().width()),
        Math.max(image.pixels().height(), image.metadata().height()));
  }

  private DecodedImage image(ImageRef source) {
    return switch (source) {
      case ImageRef.Input(int index) -> inputs.get(index);
      case ImageRef.Text(String words) -> TextImage.of(words);
      case ImageRef.Painted mask -> MaskPainter.of(mask);
      default -> requireNonNull(fixed.get(source));
    };
  }
}
