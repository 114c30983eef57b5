# The opacity, blend mode and mask of a step. "in" is what the step worked on.

function composited(under, result, mode, share)
  # In the normal mode the result takes the picture's place, with its transparency. The others lay
  # it on the picture, but a picture blended with its own result does not become more opaque.
  full = result;
  if mode != 1 then
    full = with_alpha(blend(solid(under), solid(result), mode, 1, xy),
                      max(alpha(under), alpha(result)))
  end;
  if share >= 1 then full else if share <= 0 then under else mixed(share, under, full) end end
end

