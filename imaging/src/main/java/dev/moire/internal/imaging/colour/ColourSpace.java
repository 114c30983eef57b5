package dev.moire.internal.imaging.colour;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What the samples of an RGB or grey image mean. Immutable. */
public final class ColourSpace {
  private static final byte[] NO_PROFILE = {};

  /** An image that states no space. It is taken to be sRGB, and its output states none either. */
  public static final ColourSpace UNTAGGED =
      of("untagged (sRGB is assumed)", Primaries.SRGB, Curve.Parametric.SRGB, Optional.empty());

  public static final ColourSpace SRGB = of(Cicp.SRGB).orElseThrow();
  public static final ColourSpace DISPLAY_P3 = of(new Cicp(12, 13)).orElseThrow();
  public static final ColourSpace LINEAR_SRGB = of(new Cicp(1, Cicp.LINEAR)).orElseThrow();
  public static final ColourSpace ADOBE_RGB =
      of(
          "Compatible with Adobe RGB (1998)",
          Primaries.ADOBE_RGB,
          Curve.power(563 / 256.0),
          Optional.empty());

  /** The spaces that a user can ask for by name. */
  public static final Map<String, ColourSpace> NAMED =
      Map.of("srgb", SRGB, "p3", DISPLAY_P3, "adobe-rgb", ADOBE_RGB);

  private final String name;
  private final Optional<MatrixModel> model;
  private final Optional<Cicp> cicp;

  /** As the file had it, if it had one. */
  private final byte[] profile;

  private ColourSpace(
      String name, Optional<MatrixModel> model, Optional<Cicp> cicp, byte[] profile) {
    this.name = name;
    this.model = model;
    this.cicp = cicp;
    this.profile = profile;
  }

  private static ColourSpace of(
      String name, Primaries primaries, Curve curve, Optional<Cicp> cicp) {
    return new ColourSpace(name, Optional.of(MatrixModel.of(primaries, curve)), cicp, NO_PROFILE);
  }

  /** Empty if a code is not known. */
  public static Optional<ColourSpace> of(Cicp codes) {
    Optional<Primaries> primaries = codes.chromaticities();
    Optional<Curve> curve = codes.curve();
    return primaries.isEmpty() || curve.isEmpty()
        ? Optional.empty()
        : Optional.of(of(codes.name(), primaries.get(), curve.get(), Optional.of(codes)));
  }

  /** A space whose light is the sample to a power; empty if the numbers are nonsense. */
  public static Optional<ColourSpace> ofGamma(Primaries primaries, double exponent) {
    String name =
        exponent == 1 ? "linear RGB" : "RGB with gamma " + Math.round(exponent * 100) / 100.0;
    return exponent > 0.05 && exponent < 20
        ? sound(name, primaries, Curve.power(exponent))
        : Optional.empty();
  }

  /** A space with sRGB's curve; empty if the primaries are nonsense. */
  public static Optional<ColourSpace> ofPrimaries(Primaries primaries) {
    return sound("RGB with primaries of its own", primaries, Curve.Parametric.SRGB);
  }

  private static Optional<ColourSpace> sound(String name, Primaries primaries, Curve curve) {
    return MatrixModel.of(primaries, curve).isSound()
        ? Optional.of(of(name, primaries, curve, Optional.empty()))
        : Optional.empty();
  }

  /** Empty if the profile is damaged, or is for neither RGB nor grey. */
  public static Optional<ColourSpace> ofProfile(byte[] profile) {
    try {
      var reader = new IccReader(profile);
      if (!reader.isRgb() && !reader.isGrey()) {
        return Optional.empty();
      }
      // The rest of such a profile is only a stand-in for programs that know no high range.
      Optional<ColourSpace> coded = reader.cicp().flatMap(ColourSpace::of);
      if (coded.isPresent() && coded.get().isHighRange()) {
        return coded;
      }
      Optional<MatrixModel> model = reader.model();
      boolean usable =
          model.isPresent()
              ? model.get().isSound()
              : reader.isRgb() && TableConversion.isSource(profile);
      return usable
          ? Optional.of(
              new ColourSpace(reader.description(), model, Optional.empty(), profile.clone()))
          : Optional.empty();
    } catch (IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  /** The space that {@code srgb}, {@code p3} or {@code adobe-rgb} names, in either case. */
  public static Optional<ColourSpace> named(String name) {
    return Optional.ofNullable(NAMED.get(name.toLowerCase(Locale.ROOT)));
  }

  public String name() {
    return name;
  }

  public boolean isTagged() {
    return !equals(UNTAGGED);
  }

  /** Whether it is PQ or HLG, which an ICC profile cannot describe. */
  public boolean isHighRange() {
    return model.isPresent() && model.get().green() instanceof Curve.HighRange;
  }

  public boolean isLinear() {
    return model.isPresent() && model.get().green().resembles(Curve.Parametric.LINEAR);
  }

  /** Whether a grey profile stated it. Colours in it have sRGB's primaries. */
  public boolean isGrey() {
    return profile.length > 0 && new IccReader(profile).isGrey();
  }

  /** Whether one channel can stand for three equal ones: sRGB's primaries with a single curve. */
  public boolean suitsGrey() {
    return model.isPresent()
        && !isHighRange()
        && model.get().resembles(MatrixModel.of(Primaries.SRGB, model.get().green()));
  }

  /** The codes that stated it, if codes did. */
  public Optional<Cicp> cicp() {
    return cicp;
  }

  /** The power that leads from a sample to light, if nothing but a gamma stated the curve. */
  public OptionalDouble gamma() {
    return profile.length == 0
            && model.orElseThrow().green() instanceof Curve.Parametric curve
            && curve.equals(Curve.power(curve.g()))
        ? OptionalDouble.of(curve.g())
        : OptionalDouble.empty();
  }

  /** Its primaries as seen under D65, unless it works through tables or they are sRGB's. */
  public Optional<Primaries> ownPrimaries() {
    if (model.isEmpty() || model.get().hasPrimariesOf(SRGB.model.orElseThrow())) {
      return Optional.empty();
    }
    Matrix toXyz =
        Primaries.adaptation(Primaries.SRGB.white()).inverse().times(model.get().toXyz());
    double[] xy = new double[8];
    for (int c = 0; c < 4; c++) {
      double[] xyz = c < 3 ? toXyz.column(c) : toXyz.apply(1, 1, 1);
      xy[2 * c] = xyz[0] / (xyz[0] + xyz[1] + xyz[2]);
      xy[2 * c + 1] = xyz[1] / (xyz[0] + xyz[1] + xyz[2]);
    }
    return Optional.of(Primaries.of(xy));
  }

  /** The same primaries without a curve. */
  public ColourSpace linear() {
    return ownPrimaries().flatMap(primaries -> ofGamma(primaries, 1)).orElse(LINEAR_SRGB);
  }

  /** An ICC profile for RGB samples: the file's own, or one made to match. */
  public byte[] rgbProfile() {
    return profile.length > 0 && !isGrey()
        ? profile.clone()
        : IccWriter.rgb(name, model.orElseThrow());
  }

  /** An ICC profile for grey samples, if the space {@link #suitsGrey}. */
  public byte[] greyProfile() {
    return isGrey() ? profile.clone() : IccWriter.grey(name, model.orElseThrow().green());
  }

  /** Whether a conversion between the two would change 8-bit samples only by rounding. */
  public boolean resembles(ColourSpace other) {
    return (model.isPresent() && other.model.isPresent())
        ? model.get().equals(other.model.get()) || model.get().resembles(other.model.get())
        : Arrays.equals(profile, other.profile);
  }

  Optional<MatrixModel> model() {
    return model;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ColourSpace that
        && name.equals(that.name)
        && Arrays.equals(profile, that.profile)
        && (profile.length > 0 || model.equals(that.model));
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
