package dev.moire.internal.spark;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Library;
import dev.moire.internal.syntax.Source;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The driver's catalogue, as far as a job looks into it. */
record ShippedLibrary(
    Function<String, List<Shipment.Text>> scripts, Supplier<Collection<String>> known)
    implements Library {
  @Override
  public List<Source> candidates(String name) {
    return scripts.apply(name).stream().map(Shipment.Text::source).toList();
  }

  @Override
  public Collection<String> names() {
    return known.get();
  }

  /** It travels under its path, which no script can have for a name. */
  @Override
  public Optional<Source> companion(Source source, String extension) {
    return candidates(Library.companionName(source, extension)).stream().findFirst();
  }

  /** What a bundled script calls is in the jar already. */
  @Override
  public Library seenFrom(Source asker) {
    Library seen = Catalogue.bundled().seenFrom(asker);
    return seen instanceof Catalogue ? this : seen;
  }
}
