package dev.moire.internal.document;

import dev.moire.internal.tree.Filter;

/** An image parameter has no wire, and there is no input for it. */
public final class MissingImageException extends DocumentException {
  private final String parameter;

  MissingImageException(Filter filter, String parameter) {
    super(filter, filter.name() + " needs an image for '" + parameter + "'");
    this.parameter = parameter;
  }

  public String parameter() {
    return parameter;
  }
}
