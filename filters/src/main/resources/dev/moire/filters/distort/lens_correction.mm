# @tags barrel pincushion undistort
filter lens_correction (
    image in,
    float amount: -0.5 - 0.5 (0.2) "Above 0 it mends barrel distortion; below, pincushion.",
    float corners: -0.5 - 0.5 (0) "The same, for the corners above all.",
    float zoom: 0.5 - 2 (1) "The magnification.",
    point centre (0, 0) "The axis of the lens.")
  "Straightens lines that a lens has bent."
  # Brown's radial model, with a radius of 1 in the corners.
  p = (xy - centre) / zoom;
  square = dotp(p, p) / dotp(XY, XY);
  in(centre + p * (1 - amount * square - corners * square ^ 2))
end
