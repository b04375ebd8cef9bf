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
  /** Starts a game. Under a variant, it does not ask whether the position can occur. */
  Game start(Board board, WinStrategy rules, Mark first);

  /** Takes a step. Rules that are no variant take a pass even if they do not allow one. */
  void take(Game game, Step step);
}
