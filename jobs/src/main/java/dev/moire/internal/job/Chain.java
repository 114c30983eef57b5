package dev.moire.internal.job;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Filters applied one after another, as one picture. Each but the first sees the one before it in
 * its first open image parameter, and the inputs go to the other open ones in order. With no links,
 * the picture is the one input.
 */
public record Chain(List<Link> links) {
  public Chain {
    links = List.copyOf(links);
  }

  /** How many inputs the chain needs. */
  public int inputCount() {
    return links.isEmpty() ? 1 : sockets().size();
  }

  /**
   * Refuses a wrong number of inputs. A chain that needs none may still get one, which gives the
   * canvas its size.
   */
  public void checkInputs(int count) {
    List<Socket> sockets = sockets();
    if (count < sockets.size()) {
      Socket socket = sockets.get(count);
      String name = socket.parameter().name();
      throw ParameterTable.refusal(
          socket.filter(),
          socket.filter().name()
              + " needs an image for '"
              + name
              + "'; give an input file or -D"
              + name
              + "=FILE");
    }
    if (count < inputCount() || count > Math.max(1, inputCount())) {
      String problem = Words.count(count, "input") + " given, where " + inputCount() + " would fit";
      throw links.isEmpty()
          ? JobException.usage(problem)
          : ParameterTable.refusal(links.getFirst().filter(), problem);
    }
  }

  /** The image that gives the canvas its size: the first input, or else the first bound image. */
  public Optional<PixelBuffer> firstImage(List<PixelBuffer> inputs) {
    if (!inputs.isEmpty()) {
      return Optional.of(inputs.getFirst());
    }
    for (Link link : links) {
      for (Parameter parameter : link.filter().parameters()) {
        if (link.bindings().get(parameter.name())
            instanceof Binding.Fixed(Picture.Bitmap(PixelBuffer pixels))) {
          return Optional.of(pixels);
        }
      }
    }
    return Optional.empty();
  }

  /** The picture, with sweeps at the given time. */
  public Picture picture(List<PixelBuffer> inputs, float time) {
    checkInputs(inputs.size());
    Deque<Picture> images = new ArrayDeque<>();
    for (PixelBuffer input : inputs) {
      images.add(new Picture.Bitmap(input));
    }
    Picture result = null;
    for (Link link : links) {
      if (result != null && !link.openImages().isEmpty()) {
        images.addFirst(new Picture.Layer(result));
      }
      result = closure(link, images, time);
    }
    return result == null ? images.getFirst() : result;
  }

  private static Picture closure(Link link, Deque<Picture> images, float time) {
    List<Argument> arguments = new ArrayList<>();
    for (Parameter parameter : link.filter().parameters()) {
      Binding binding = link.bindings().get(parameter.name());
      if (binding != null) {
        arguments.add(binding.at(parameter, time));
      } else if (parameter.initial().isPresent()) {
        arguments.add(new Argument.Plain(parameter.initial().get()));
      } else {
        arguments.add(images.removeFirst());
      }
    }
    return new Picture.Closure(link.filter(), List.copyOf(arguments));
  }

  private List<Socket> sockets() {
    List<Socket> sockets = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      List<Parameter> open = links.get(i).openImages();
      for (int p = i == 0 ? 0 : 1; p < open.size(); p++) {
        sockets.add(new Socket(links.get(i).filter(), open.get(p)));
      }
    }
    return sockets;
  }

  /** An image parameter that takes an input. */
  private record Socket(Filter filter, Parameter parameter) {}
}
