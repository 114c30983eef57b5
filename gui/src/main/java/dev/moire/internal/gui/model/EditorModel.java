package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.DecodedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The document that is being edited, as a stack of slots, with its open images. The stack is never
 * empty.
 */
public final class EditorModel implements AutoCloseable {
  private final ObservableList<Slot> slots =
      FXCollections.observableArrayList(
          slot -> new Observable[] {slot.verdict(), slot.step(), slot.text()});
  private final ReadOnlyObjectWrapper<List<Slot>> stack = new ReadOnlyObjectWrapper<>(List.of());
  private final ObjectProperty<Slot> selected;
  private final ObjectProperty<Optional<Photo>> input =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Setup> setup = new SimpleObjectProperty<>(Setup.DEFAULT);
  private final ReadOnlyObjectWrapper<Optional<Job>> job =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");

  /** The files that steps read; empty for one that cannot be opened. */
  private final Map<Path, Optional<Photo>> files = new HashMap<>();

  private Optional<String> output = Optional.empty();
  private Set<Photo> photos = Set.of();

  public EditorModel(Slot first) {
    selected = new SimpleObjectProperty<>(first);
    onChange(this::update);
    setStack(List.of(first), first);
  }

  /** Runs an action after any change: of the stack, a slot, the input or the settings. */
  public void onChange(Runnable action) {
    slots.subscribe(action);
    input.subscribe((_, _) -> action.run());
    setup.subscribe((_, _) -> action.run());
  }

  public ReadOnlyObjectProperty<List<Slot>> stack() {
    return stack.getReadOnlyProperty();
  }

  /** The slot whose script and controls are shown. */
  public ObjectProperty<Slot> selected() {
    return selected;
  }

  /** Empty until the first image is decoded. The document closes images that it no longer uses. */
  public ObjectProperty<Optional<Photo>> input() {
    return input;
  }

  public ObjectProperty<Setup> setup() {
    return setup;
  }

  /** What to render; empty while a new slot awaits its first check or an image. */
  public ReadOnlyObjectProperty<Optional<Job>> job() {
    return job.getReadOnlyProperty();
  }

  /** What keeps a step or all of them out of the picture, or the empty string. */
  public ReadOnlyStringProperty problem() {
    return problem.getReadOnlyProperty();
  }

  /** Hands over the image of a file that a step is wired to, or says that there is none. */
  public void provide(Path file, Optional<Photo> photo) {
    files.put(file, photo);
    photos = Stream.concat(photos.stream(), photo.stream()).collect(Collectors.toSet());
    update();
  }

  /** The open image that holds these pixels. */
  public Optional<Photo> photoOf(PixelBuffer pixels) {
    return photos.stream().filter(photo -> photo.pixels().equals(pixels)).findFirst();
  }

  /** The files of all open images. */
  public List<Path> imageFiles() {
    return photos.stream().flatMap(photo -> photo.file().stream()).toList();
  }

  /** The document that renders as the job does. */
  public Document document() {
    return new Document(slots.stream().map(Slot::shown).toList(), output, setup.get());
  }

  /** Whether a slot's inlet takes another filter's picture, and not the input. */
  public boolean hasStepBefore(Slot slot) {
    return slots.stream().takeWhile(s -> !s.equals(slot)).anyMatch(s -> s.isEnabled());
  }

  public List<Slot> unsaved() {
    return slots.stream().filter(slot -> slot.modified().getValue()).toList();
  }

  public void add(Slot slot) {
    List<Slot> next = new ArrayList<>(slots);
    next.add(slot);
    // The new step reads the picture so far, and gives the new one.
    output.ifPresent(name -> slot.edit(step -> step.withImage("in", new ImageRef.Result(name))));
    output = Optional.empty();
    setStack(next, slot);
  }

  /** The new slot takes the old one's place in the graph, and its compositing. */
  public void replace(Slot old, Slot slot) {
    Map<String, ImageRef> wires = new LinkedHashMap<>(old.step().get().images());
    wires.values().removeIf(ImageRef::isFixed);
    slot.step().set(old.step().get().withArguments(Map.of(), wires).withEnabled(true));
    setStack(slots.stream().map(s -> s.equals(old) ? slot : s).toList(), slot);
  }

  /** Removes a slot, and the wires that come from it. */
  public void remove(Slot slot) {
    List<Slot> next = slots.stream().filter(s -> !s.equals(slot)).toList();
    if (!next.isEmpty()) {
      Optional<String> name = slot.step().get().name();
      output = output.filter(_ -> !output.equals(name));
      name.map(ImageRef.Result::new)
          .ifPresent(
              source -> next.forEach(other -> other.edit(step -> step.disconnected(source))));
      setStack(next, next.get(Math.min(slots.indexOf(slot), next.size() - 1)));
    }
  }

  /** Moves the selected slot later in the stack, or earlier if the distance is negative. */
  public void moveSelected(int distance) {
    List<Slot> next = new ArrayList<>(slots);
    int from = next.indexOf(selected.get());
    next.add(Math.clamp((long) from + distance, 0, slots.size() - 1), next.remove(from));
    setStack(next, selected.get());
  }

  /** Replaces the whole document; the files that it names are still to be provided. */
  public void open(List<Slot> next, Optional<String> newOutput, Setup newSetup) {
    output = newOutput;
    setStack(next, next.getFirst());
    setup.set(newSetup);
  }

  private void setStack(List<Slot> next, Slot selection) {
    Set<Slot> kept = Set.copyOf(next);
    slots.stream().filter(slot -> !kept.contains(slot)).forEach(Slot::close);
    slots.setAll(next);
    stack.set(List.copyOf(next));
    selected.set(selection);
  }

  private void update() {
    Set<Path> wanted =
        slots.stream().flatMap(slot -> filesOf(slot.step().get())).collect(Collectors.toSet());
    files.keySet().retainAll(wanted);
    boolean ready =
        files.size() == wanted.size()
            && slots.stream().allMatch(slot -> slot.verdict().get().isPresent());
    problem.set("");
    job.set(input.get().filter(_ -> ready).flatMap(this::jobOn));
    Set<Photo> used = new HashSet<>();
    input.get().ifPresent(used::add);
    files.values().forEach(photo -> photo.ifPresent(used::add));
    photos.stream().filter(photo -> !used.contains(photo)).forEach(Photo::close);
    photos = used;
  }

  /** The files that a step is wired to. */
  public static Stream<Path> filesOf(Step step) {
    return step.wires().stream()
        .flatMap(
            wire -> wire instanceof ImageRef.File(Path path) ? Stream.of(path) : Stream.empty());
  }

  /** The photo stands for every input. */
  private Optional<Job> jobOn(Photo photo) {
    try {
      Document document = document();
      List<Step> steps = new ArrayList<>();
      for (int i = 0; i < slots.size(); i++) {
        steps.add(offIfIncomplete(slots.get(i), document.steps().get(i)));
      }
      BoundDocument bound =
          Binder.bind(document.withSteps(steps), slots.stream().map(Slot::filter).toList());
      Map<ImageRef, DecodedImage> images = new HashMap<>();
      files.forEach(
          (path, open) ->
              open.ifPresent(found -> images.put(new ImageRef.File(path), found.decoded())));
      var next =
          new Job(
              bound, Collections.nCopies(Math.max(1, bound.inputCount()), photo.decoded()), images);
      // A size that is too large is refused here, as is a lookup table that is none.
      var _ = next.still();
      return Optional.of(next);
    } catch (DocumentException e) {
      problem.set("There is no picture, since " + e.getMessage());
      return Optional.empty();
    }
  }

  private Step offIfIncomplete(Slot slot, Step step) {
    Optional<String> lack =
        filesOf(step)
            .filter(file -> requireNonNull(files.get(file)).isEmpty())
            .findFirst()
            .map(file -> file.getFileName() + " cannot be opened")
            .or(() -> slot.origin().get().problem().filter(_ -> slot.filter().isEmpty()))
            .filter(_ -> step.enabled());
    lack.ifPresent(cause -> problem.set(slot.title() + " is left out: " + cause));
    return lack.isEmpty() ? step : step.withEnabled(false);
  }

  @Override
  public void close() {
    slots.forEach(Slot::close);
    photos.forEach(Photo::close);
  }
}
