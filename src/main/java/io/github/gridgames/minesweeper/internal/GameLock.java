package io.github.gridgames.minesweeper.internal;

import java.util.function.Supplier;

/**
 * A game's two locks. One lets a single command run, however long its placer takes. The other is
 * held only while the board is read or changed, so that no query waits for a placer.
 */
public final class GameLock {
  private final Object commands = new Object();
  private final Object board = new Object();

  /** Only commands change the board, so a command may read it without the board's lock. */
  public <T> T withCommandLock(Supplier<T> work) {
    if (Thread.holdsLock(commands)) {
      throw new IllegalStateException("A placer may not send commands to the game that calls it");
    }
    synchronized (commands) {
      return work.get();
    }
  }

  /** For a query, or the part of a command that changes the board. It must not call a placer. */
  public <T> T withBoardLock(Supplier<T> work) {
    synchronized (board) {
      return work.get();
    }
  }
}
