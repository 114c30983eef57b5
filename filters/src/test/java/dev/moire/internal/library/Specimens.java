package dev.moire.internal.library;

import dev.moire.internal.catalogue.Bundle;
import dev.moire.internal.catalogue.Entry;

/**
 * Each filter at its defaults, unless they change nothing, on the pictures that the gallery shows
 * it with.
 */
final class Specimens {
  static final int WIDTH = 600;
  static final int HEIGHT = 400;

  private static final Raster LANDSCAPE = landscape();
  private static final Raster PANORAMA = Raster.decode(Bundle.panorama()).shrunk(2);
  private static final Raster PLANET = made("little_planet", WIDTH, HEIGHT);

  private Specimens() {}

  static Trial of(Entry entry) {
    Trial trial = Trial.of(entry.name());
    return switch (entry.name()) {
      case "from_cube_map" -> sphere(trial.on(made("to_cube_map", 900, 600)));
      case "from_fisheye" -> sphere(trial.on(made("to_fisheye", 500, 500)));
      case "from_dual_fisheye" -> sphere(trial.on(made("to_dual_fisheye", 1000, 500)));
      case "insert_pole" -> sphere(trial.on(PANORAMA, drawn("pattern")));
      case "rotate_sphere", "to_dual_fisheye", "world_map" -> sphere(trial.on(PANORAMA));
      case "graticule" -> sphere(trial);
      case "crop" -> Trial.of("crop left=0.4 top=0.2 width=0.5 height=0.5").on(LANDSCAPE);
      case "adjust" ->
          trial.with("shadows=1 contrast=0.3 temperature=0.3 vibrance=0.6").on(LANDSCAPE);
      case "level_horizon" -> sphere(trial.with("roll=0.2").on(PANORAMA));
      case "auto_levels", "equalise" ->
          trial.on(made("levels black=0 white=1 output_black=0.3 output_white=0.7"));
      case "auto_white_balance" -> trial.on(made("white_balance temperature=-0.8"));
      case "median" -> trial.on(speckled());
      case "stack_median" -> trial.on(made("twirl"), made("ripple"), made("wave"));
      case "st_map" ->
          trial.on(LANDSCAPE, Trial.of("bulge").on(Raster.coordinates(WIDTH, HEIGHT)).render());
      case "trails" -> trial.with("persistence=0.6").on(LANDSCAPE, made("zoom_blur"));
      case "reaction_diffusion" -> trial.size(WIDTH / 2, HEIGHT / 2);
      case "from_polar" -> trial.on(PLANET);
      case "displace", "watermark" -> trial.on(LANDSCAPE, drawn("plasma"));
      case "mask" -> trial.on(LANDSCAPE, drawn("truchet"));
      case "blend" -> trial.on(LANDSCAPE, drawn("ramp"));
      case "porter_duff" -> trial.on(LANDSCAPE, Trial.of("globe").on(drawn("graticule")).render());
      case "flatten", "premultiply", "unpremultiply" -> trial.on(fading());
      default ->
          entry.category().equals("projection")
              ? trial.on(PANORAMA).size(WIDTH, HEIGHT)
              : trial.on(LANDSCAPE, PLANET);
    };
  }

  private static Trial sphere(Trial trial) {
    return trial.size(WIDTH, WIDTH / 2);
  }

  private static Raster made(String projection, int width, int height) {
    return Trial.of(projection).on(PANORAMA).size(width, height).render();
  }

  private static Raster made(String effect) {
    return Trial.of(effect).on(LANDSCAPE).render();
  }

  private static Raster speckled() {
    Raster noise = Raster.noise(WIDTH, HEIGHT, 1);
    return Raster.painted(
        WIDTH,
        HEIGHT,
        (column, row) ->
            (noise.get(column, row).red() < 0.06 ? noise : LANDSCAPE).get(column, row));
  }

  private static Raster drawn(String generator) {
    return Trial.of(generator).size(WIDTH, HEIGHT).render();
  }

  private static Raster fading() {
    return Raster.painted(
        WIDTH,
        HEIGHT,
        (column, row) ->
            Raster.withAlpha(LANDSCAPE.get(column, row), Math.min(1.6 * column / WIDTH, 1)));
  }

  private static Raster landscape() {
    Raster half = Raster.decode(Bundle.sample()).shrunk(2);
    double step = (double) half.width() / WIDTH;
    return Raster.painted(
        WIDTH,
        HEIGHT,
        (column, row) -> half.between((column + 0.5) * step - 0.5, (row + 0.5) * step - 0.5));
  }
}
