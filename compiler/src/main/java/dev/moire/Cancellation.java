package dev.moire;

/** A switch that stops every render it was given to, now and from then on. */
public final class Cancellation {
  final dev.moire.internal.scene.Cancellation state = new dev.moire.internal.scene.Cancellation();

  public Cancellation() {}

  /** Throws the switch. Any thread may call this. */
  public void cancel() {
    state.cancel();
  }

  public boolean isCancelled() {
    return state.isCancelled();
  }
}
