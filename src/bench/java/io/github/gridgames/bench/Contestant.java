package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.MoveStrategy;

/** One side of a match. */
interface Contestant extends AutoCloseable {
  static Contestant of(MoveStrategy bot) {
    return game -> bot.choose(game.board(), game.turn());
  }

  Cell move(Game game);

  default void newGame(int size) {}

  @Override
  default void close() {}
}
