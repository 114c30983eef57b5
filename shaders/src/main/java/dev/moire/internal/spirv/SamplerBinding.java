package dev.moire.internal.spirv;

import dev.moire.internal.tree.ShaderCode;

/**
 * What a sampler is bound to.
 *
 * @param mipmapped whether a read that names no level takes it from its derivatives
 * @param upsideDown whether the image's top row is at 0
 */
public record SamplerBinding(ShaderCode.Texture texture, boolean mipmapped, boolean upsideDown) {}
