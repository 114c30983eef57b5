package dev.moire.internal.scene;

import java.util.ArrayList;
import java.util.List;

/** A switch that stops every render it was given to. Any thread may throw it, once and for all. */
public final class Cancellation {
  private final List<Runnable> listeners = new ArrayList<>();
  private volatile boolean cancelled;

  public synchronized void cancel() {
    cancelled = true;
    listeners.forEach(Runnable::run);
    listeners.clear();
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** Throws the {@link RenderException} of a cancelled render if the switch is thrown. */
  public void check() {
    if (cancelled) {
      throw RenderException.cancelled();
    }
  }

  /** Runs a brief action on cancellation, or now if that has happened. */
  public synchronized void addListener(Runnable listener) {
    if (cancelled) {
      listener.run();
    } else {
      listeners.add(listener);
    }
  }

  /** Once this returns the listener is not running and never will. */
  public synchronized void removeListener(Runnable listener) {
    listeners.remove(listener);
  }
}
