package dev.moire.internal.imaging.video;

import java.util.Arrays;

/**
 * Doubles and halves a row of chroma. Each halving undoes its doubling exactly, so a picture that a
 * filter leaves alone keeps its samples. The pairs are the synthesis and analysis filters of two
 * wavelets: the 5/3 for samples that lie on the even pixels, and the 2/6 for those between two.
 */
final class Chroma {
  /** How far the two pixels of a centred sample lie from it, as a share of its neighbours' gap. */
  static final float SLOPE = 0.125f;

  private Chroma() {}

  static void widen(float[] narrow, float[] wide, ColourTags.Siting siting) {
    int last = narrow.length - 1;
    if (siting == ColourTags.Siting.CENTER) {
      for (int i = 0; i < wide.length / 2; i++) {
        float slope = (narrow[Math.min(i + 1, last)] - narrow[Math.max(i - 1, 0)]) * SLOPE;
        wide[2 * i] = narrow[i] - slope;
        wide[2 * i + 1] = narrow[i] + slope;
      }
      if (wide.length % 2 == 1) {
        wide[2 * last] = narrow[last];
      }
    } else {
      for (int i = 0; i < last; i++) {
        wide[2 * i] = narrow[i];
        wide[2 * i + 1] = (narrow[i] + narrow[i + 1]) * 0.5f;
      }
      Arrays.fill(wide, 2 * last, wide.length, narrow[last]);
    }
  }

  static void narrow(float[] wide, float[] narrow, ColourTags.Siting siting) {
    int last = narrow.length - 1;
    float end = wide[wide.length - 1];
    if (siting == ColourTags.Siting.CENTER) {
      for (int i = 0; i < last; i++) {
        narrow[i] = (wide[2 * i] + wide[2 * i + 1]) * 0.5f;
      }
      narrow[last] = (wide[2 * last] + end) * 0.5f;
    } else {
      float before = 0;
      for (int i = 0; i < last; i++) {
        float after = wide[2 * i + 1] - (wide[2 * i] + wide[2 * i + 2]) * 0.5f;
        narrow[i] = wide[2 * i] + (before + after) * 0.25f;
        before = after;
      }
      narrow[last] = wide[2 * last] + (before + end - wide[2 * last]) * 0.25f;
    }
  }
}
