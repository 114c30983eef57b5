package dev.moire.internal.document;

import dev.moire.internal.tree.Filter;
import java.util.Optional;

/** A document makes no sense. The message is one line for the user. */
public sealed class DocumentException extends IllegalArgumentException
    permits MissingImageException {
  private final transient Optional<Filter> filter;

  DocumentException(String message) {
    super(message);
    filter = Optional.empty();
  }

  /** A mistake in what a filter was given. */
  DocumentException(Filter filter, String message) {
    super(message);
    this.filter = Optional.of(filter);
  }

  /** The filter whose parameters the user may want to see. */
  public Optional<Filter> filter() {
    return filter;
  }
}
