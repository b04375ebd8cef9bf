package io.github.gridgames.tictactoe;

import org.jspecify.annotations.Nullable;

/** What {@link Won} and {@link Draw} share. A game that was over at once has no other start. */
record Finale(
    WinStrategy rules, @Nullable InProgress start, Board board, Moves moves, Ending ending) {
  GameState startOr(GameState end) {
    return start == null ? end : start;
  }

  boolean looksLike(Finale other) {
    return board.equals(other.board)
        && ending == other.ending
        && moves.last().equals(other.moves.last());
  }
}
