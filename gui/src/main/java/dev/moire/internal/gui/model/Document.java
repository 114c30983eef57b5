package dev.moire.internal.gui.model;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.job.Chain;
import dev.moire.internal.job.Preset;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.Shot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The input image, the stack of scripts and the settings. The stack is never empty. */
public final class Document implements AutoCloseable {
  private final ObservableList<Slot> slots =
      FXCollections.observableArrayList(
          slot ->
              new Observable[] {
                slot.verdict(), slot.enabled(), slot.values(), slot.images(), slot.text()
              });
  private final ReadOnlyObjectWrapper<List<Slot>> stack = new ReadOnlyObjectWrapper<>(List.of());
  private final ObjectProperty<Slot> selected;
  private final ObjectProperty<Optional<Photo>> input =
      new SimpleObjectProperty<>(Optional.empty());
  private final ObjectProperty<Setup> setup = new SimpleObjectProperty<>(Setup.DEFAULT);
  private final ReadOnlyObjectWrapper<Optional<Shot>> shot =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private Set<Photo> photos = Set.of();

  public Document(Slot first) {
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

  /** What to render; it lags while a new slot awaits its first check. */
  public ReadOnlyObjectProperty<Optional<Shot>> shot() {
    return shot.getReadOnlyProperty();
  }

  /** The open image that holds these pixels. */
  public Optional<Photo> photoOf(PixelBuffer pixels) {
    return photos.stream().filter(photo -> photo.pixels().equals(pixels)).findFirst();
  }

  /** The files of all open images. */
  public List<Path> imageFiles() {
    return photos.stream().flatMap(photo -> photo.file().stream()).toList();
  }

  /** The preset that renders as the shot does, once there is one. */
  public Preset preset() {
    Photo photo = input.get().orElseThrow();
    return new Preset(slots.stream().map(slot -> slot.step(photo)).toList(), setup.get());
  }

  /** Whether a slot's inlet takes another filter's picture, and not the input. */
  public boolean hasStepBefore(Slot slot) {
    return slots.stream().takeWhile(s -> !s.equals(slot)).anyMatch(s -> s.enabled().get());
  }

  public List<Slot> unsaved() {
    return slots.stream().filter(slot -> slot.modified().getValue()).toList();
  }

  public void add(Slot slot) {
    List<Slot> next = new ArrayList<>(slots);
    next.add(slot);
    setStack(next, slot);
  }

  public void replace(Slot old, Slot slot) {
    setStack(slots.stream().map(s -> s.equals(old) ? slot : s).toList(), slot);
  }

  public void remove(Slot slot) {
    List<Slot> next = slots.stream().filter(s -> !s.equals(slot)).toList();
    if (!next.isEmpty()) {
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

  public void setStack(List<Slot> next, Slot selection) {
    slots.stream().filter(slot -> !next.contains(slot)).forEach(Slot::close);
    slots.setAll(next);
    stack.set(List.copyOf(next));
    selected.set(selection);
  }

  private void update() {
    List<Slot> active = slots.stream().filter(slot -> slot.enabled().get()).toList();
    boolean ready = active.stream().allMatch(slot -> slot.verdict().get().isPresent());
    shot.set(input.get().filter(_ -> ready).map(photo -> shotOf(active, photo)));
    Set<Photo> used = new HashSet<>();
    input.get().ifPresent(used::add);
    slots.forEach(slot -> used.addAll(slot.images().values()));
    photos.stream().filter(photo -> !used.contains(photo)).forEach(Photo::close);
    photos = used;
  }

  private Shot shotOf(List<Slot> active, Photo photo) {
    var chain = new Chain(active.stream().flatMap(slot -> slot.link(photo).stream()).toList());
    return new Shot(chain, List.of(photo.pixels()), setup.get(), photo.metadata());
  }

  @Override
  public void close() {
    slots.forEach(Slot::close);
    photos.forEach(Photo::close);
  }
}
