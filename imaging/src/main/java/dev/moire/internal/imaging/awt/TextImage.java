package dev.moire.internal.imaging.awt;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;

/** Draws a text in white on nothing, in the system's sans-serif font, with each line centred. */
public final class TextImage {
  private static final int MAX_CHARACTERS = 2000;
  private static final int FONT_PIXELS = 400;
  private static final int LONGEST_SIDE = 4096;
  private static final int MARGIN = 4;
  private static final double LINE_SPACING = 1.25;
  private static final int KEPT = 16;

  /** The least recently used comes first. */
  private static final SequencedMap<String, DecodedImage> RECENT =
      new LinkedHashMap<>(KEPT, 0.75f, true);

  private TextImage() {}

  /**
   * The picture of a text, which the caller must not close. The last few are kept, so every frame
   * and every photo of a batch gets the same one.
   *
   * @throws ImageException if the text cannot be drawn
   */
  public static synchronized DecodedImage of(String text) {
    DecodedImage picture = RECENT.computeIfAbsent(text, TextImage::draw);
    if (RECENT.size() > KEPT) {
      RECENT.pollFirstEntry().getValue().close();
    }
    return picture;
  }

  private static DecodedImage draw(String text) {
    if (text.length() > MAX_CHARACTERS) {
      throw new ImageException("a text may have " + MAX_CHARACTERS + " characters at most");
    }
    Path2D outline = outline(text.replace('\t', ' ').lines().toList());
    Rectangle2D bounds = outline.getBounds2D();
    if (bounds.isEmpty()) {
      throw new ImageException("the text is empty; write it as in text:Hello");
    }
    double scale = Math.min(1, LONGEST_SIDE / Math.max(bounds.getWidth(), bounds.getHeight()));
    var image =
        new BufferedImage(
            (int) Math.ceil(bounds.getWidth() * scale) + 2 * MARGIN,
            (int) Math.ceil(bounds.getHeight() * scale) + 2 * MARGIN,
            BufferedImage.TYPE_INT_ARGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setBackground(new Color(255, 255, 255, 0));
    graphics.clearRect(0, 0, image.getWidth(), image.getHeight());
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setColor(Color.WHITE);
    graphics.translate(MARGIN, MARGIN);
    graphics.scale(scale, scale);
    graphics.translate(-bounds.getX(), -bounds.getY());
    graphics.fill(outline);
    graphics.dispose();
    return new DecodedImage(BufferedImages.toBuffer(image), Metadata.NONE);
  }

  private static Path2D outline(List<String> lines) {
    var font = new Font(Font.SANS_SERIF, Font.BOLD, FONT_PIXELS);
    var outline = new Path2D.Double();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (!line.isBlank()) {
        TextLayout layout = layout(line, font);
        outline.append(
            layout.getOutline(
                AffineTransform.getTranslateInstance(
                    -layout.getAdvance() / 2, i * LINE_SPACING * FONT_PIXELS)),
            false);
      }
    }
    return outline;
  }

  private static TextLayout layout(String line, Font font) {
    int missing;
    try {
      missing = font.canDisplayUpTo(line);
    } catch (RuntimeException | LinkageError | InternalError noFonts) {
      throw new ImageException(
          "text needs a font, and this system has none that Java can use; install fontconfig and a"
              + " font such as DejaVu",
          noFonts);
    }
    if (missing >= 0) {
      throw new ImageException(
          String.format(
              Locale.ROOT,
              "the system's font lacks the character U+%04X of the text",
              line.codePointAt(missing)));
    }
    return new TextLayout(line, font, new FontRenderContext(null, true, true));
  }
}
