package dev.moire;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The document behind a {@link Render}, with its filters and the images given so far.
 *
 * @param fixed the images of parameters, masks and a preset's files
 */
record Chain(
    Document document,
    List<Optional<Filter>> filters,
    List<Image> inputs,
    Map<ImageRef, Image> fixed) {
  /** An image of a known size, whose pixels are retained each time they are asked for. */
  record Image(Size size, Metadata metadata, Supplier<DecodedImage> retained) {
    static Image of(Bitmap bitmap) {
      return new Image(
          new Size(bitmap.width(), bitmap.height()), bitmap.metadata(), bitmap::retain);
    }

    static Image of(BufferedImage image) {
      return new Image(
          new Size(image.getWidth(), image.getHeight()),
          Metadata.NONE,
          () -> {
            try (Bitmap copy = Bitmap.copyOf(image)) {
              return copy.retain();
            }
          });
    }
  }

  static Chain of(Filter filter) {
    return new Chain(Document.of(List.of(), Setup.DEFAULT), List.of(), List.of(), Map.of())
        .then(filter);
  }

  Chain then(Filter filter) {
    return new Chain(
        document.then(Step.of(new FilterRef.Named(filter.name())), filter),
        appended(filters, Optional.of(filter)),
        inputs,
        fixed);
  }

  Chain withSetup(UnaryOperator<Setup> change) {
    return new Chain(document.withSetup(change.apply(document.setup())), filters, inputs, fixed);
  }

  Chain withInput(Image image) {
    return new Chain(document, filters, appended(inputs, image), fixed);
  }

  Chain withValue(String name, String text) {
    int index = owner(name);
    if (declared(index, name).kind() == Parameter.Kind.IMAGE) {
      throw new IllegalArgumentException("'" + name + "' takes a Bitmap or a BufferedImage");
    }
    return edited(index, step -> step.withValue(Document.parameterOf(name), text), fixed);
  }

  Chain withImage(String name, Image image) {
    int index = owner(name);
    ImageRef wire = wire(index, declared(index, name));
    return edited(
        index, step -> step.withImage(Document.parameterOf(name), wire), with(wire, image));
  }

  Chain withCompositing(UnaryOperator<Compositing> change) {
    return edited(document.lastEnabled(), step -> step.composited(change), fixed);
  }

  Chain withMask(Image image) {
    var wire = new ImageRef.Memory(document.lastEnabled(), "");
    return edited(wire.step(), step -> step.composited(c -> c.withMask(wire)), with(wire, image));
  }

  Size canvas() {
    BoundDocument bound = Binder.bind(document, filters);
    return bound.outputSize(inputs.size(), source -> sizeOf(bound, source));
  }

  /** Lets a function use the job, whose images stay for as long. */
  <T> T use(Function<Job, T> work) {
    BoundDocument bound = Binder.bind(document, filters);
    try {
      bound.checkInputs(inputs.size());
    } catch (DocumentException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
    List<DecodedImage> held = new ArrayList<>();
    try {
      inputs.forEach(input -> held.add(input.retained().get()));
      Map<ImageRef, DecodedImage> images = new HashMap<>();
      for (ImageRef source : bound.fixedImages()) {
        held.add(image(source).retained().get());
        images.put(source, held.getLast());
      }
      return work.apply(new Job(bound, held.subList(0, inputs.size()), images));
    } finally {
      held.forEach(image -> image.pixels().release());
    }
  }

  /** An input that is still to come counts as having the usual size. */
  private Size sizeOf(BoundDocument bound, ImageRef source) {
    if (source instanceof ImageRef.Input(int index) && index >= inputs.size()) {
      return Size.DEFAULT;
    }
    Image image = source instanceof ImageRef.Input(int index) ? inputs.get(index) : image(source);
    return bound.sizeOf(source, image.size(), image.metadata());
  }

  private Image image(ImageRef source) {
    return requireNonNull(fixed.get(source));
  }

  /** The step that a name belongs to: the last, or the one that it names as in {@code 2.angle}. */
  private int owner(String name) {
    return document.addressedBy(name).orElseGet(document::lastEnabled);
  }

  private static ImageRef wire(int index, Parameter parameter) {
    return new ImageRef.Memory(index, parameter.name());
  }

  private Parameter declared(int index, String name) {
    Filter filter = filters.get(index).orElseThrow();
    try {
      return Binder.parameter(filter, Document.parameterOf(name));
    } catch (DocumentException e) {
      List<String> names = filter.parameters().stream().map(Parameter::name).toList();
      throw new IllegalArgumentException(
          filter.name() + " has no parameter '" + name + "'; it takes " + names, e);
    }
  }

  private Chain edited(int index, UnaryOperator<Step> edit, Map<ImageRef, Image> images) {
    List<Step> steps = new ArrayList<>(document.steps());
    steps.set(index, Binder.check(edit.apply(steps.get(index)), filters.get(index).orElseThrow()));
    return new Chain(document.withSteps(steps), filters, inputs, images);
  }

  private Map<ImageRef, Image> with(ImageRef wire, Image image) {
    Map<ImageRef, Image> changed = new HashMap<>(fixed);
    changed.put(wire, image);
    return changed;
  }

  private static <T> List<T> appended(List<T> list, T item) {
    return Stream.concat(list.stream(), Stream.of(item)).toList();
  }
}
