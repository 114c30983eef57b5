package dev.moire.internal.scene;

import dev.moire.internal.param.Setting;

/** What a closure holds for one parameter. */
public sealed interface Argument permits Argument.Plain, Picture {
  /** Anything but an image. */
  record Plain(Setting setting) implements Argument {}
}
