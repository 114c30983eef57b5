package dev.moire.internal.gui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Every project that the user has had, in order, and the place of the present one among them. */
public final class History {
  /**
   * A project, and the edit that led to it.
   *
   * @param selected the step that was selected after that edit
   */
  public record State(String label, Project project, String selected) {}

  private final ObservableList<State> states = FXCollections.observableArrayList();
  private final ReadOnlyIntegerWrapper position = new ReadOnlyIntegerWrapper();

  /** What the last edit changed, while more of the same may still join it. */
  private Optional<Object> subject = Optional.empty();

  History(State first) {
    states.add(first);
  }

  /** Oldest first. Those after the {@link #position} have been undone. */
  public ObservableList<State> states() {
    return FXCollections.unmodifiableObservableList(states);
  }

  public ReadOnlyIntegerProperty position() {
    return position.getReadOnlyProperty();
  }

  public BooleanBinding atStart() {
    return position.isEqualTo(0);
  }

  public BooleanBinding atEnd() {
    return position.greaterThanOrEqualTo(Bindings.size(states).subtract(1));
  }

  State present() {
    return states.get(position.get());
  }

  /** Ends a drag or a burst of typing: the next edit is a step of its own. */
  public void endGesture() {
    subject = Optional.empty();
  }

  /**
   * Adds a state in place of those that were undone. Edits of one subject in one gesture are one.
   */
  void record(State state, Optional<Object> changed) {
    int at = position.get();
    if (changed.isPresent() && changed.equals(subject)) {
      states.set(at, state);
    } else {
      states.remove(at + 1, states.size());
      states.add(state);
      position.set(at + 1);
    }
    subject = changed;
  }

  /** Changes every project, without adding a state. */
  void rewrite(UnaryOperator<Project> change) {
    endGesture();
    states.replaceAll(
        state -> new State(state.label(), change.apply(state.project()), state.selected()));
  }

  void moveTo(int index) {
    endGesture();
    position.set(Math.clamp(index, 0, states.size() - 1));
  }

  void restart(State first) {
    moveTo(0);
    states.setAll(List.of(first));
  }
}
