package dev.moire.internal.program;

import dev.moire.internal.tree.Filter;

/** The head of a {@link Term}, which says what its words and parts mean. */
public sealed interface TermHead {
  /** The numbered bitmap of the frame. */
  record Bitmap(int index) implements TermHead {}

  /** A filter, with a part for each parameter. */
  record Closure(Filter filter) implements TermHead {}

  /** Its part, evaluated on the canvas that has the numbered size. */
  record OnCanvas(int size) implements TermHead {}

  /** Its part, which is also stored where it is shrunk. */
  record Shrinkable(boolean drawsOutside) implements TermHead {}

  /** The forms that need no more than their words and parts. */
  enum Plain implements TermHead {
    /** A tuple, a word for each element. */
    NUMBERS,
    /** A curve or gradient: the offset of its table. */
    TABLE,
    /** A float map: its handle, and the width and height that it stands for. */
    FLOAT_MAP,
    /** The same for a map that is interpolated like a bitmap. */
    INTERPOLATED_MAP,
    /**
     * An image known only at run time: a handle, a width and a height. The handle is 0 for an unset
     * image, positive for a record and negative for a raster.
     */
    BOXED,
    /** Its part at the time that the word holds, with the size of the canvas. */
    LAYER,
    /** Its part seen through a view, whose two factors are the words. */
    VIEW,
    /** The first of two parts if the word is not 0, else the second. */
    EITHER,
    /** The part whose number is the time at which it is sampled. */
    SEQUENCE,
    /** Its first part at the positions that its second lists; only ever a whole picture. */
    LISTED,
    /** An image that was never assigned. */
    UNSET
  }
}
