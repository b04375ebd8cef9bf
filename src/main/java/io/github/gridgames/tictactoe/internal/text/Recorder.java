package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.core.Step;

/**
 * Makes games as they were recorded. Stored games must open, though a new game would refuse some of
 * their starts and passes, so the readers do not go through the public commands.
 */
public interface Recorder {
  /** Does not ask whether a variant's start can be. */
  Game start(Board board, WinStrategy rules, Mark first);

  /** Asks whether a pass is allowed only under a variant. */
  void take(Game game, Step step);
}
