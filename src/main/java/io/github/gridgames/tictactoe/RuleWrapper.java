package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Optional;

/**
 * Rules that change other rules. Each question about a board goes to those, so override only what
 * differs. Nobody may pass unless you override {@link #allowsPass()}. What a {@link Variant} says
 * about states is not passed on.
 */
public interface RuleWrapper extends WinStrategy {
  /** {@return the other rules} */
  WinStrategy rules();

  @Override
  default Optional<Mark> winner(Board board) {
    return rules().winner(board);
  }

  @Override
  default List<Cell> line(Board board) {
    return rules().line(board);
  }

  /** Returns the other rules' answer, so override it if you override {@link #winner}. */
  @Override
  default Optional<Mark> winnerAfter(Board board, Cell move) {
    return rules().winnerAfter(board, move);
  }

  @Override
  default boolean allows(Board board, Cell cell, Mark mark) {
    return rules().allows(board, cell, mark);
  }

  @Override
  default String whyForbidden(Board board, Cell cell, Mark mark) {
    return rules().whyForbidden(board, cell, mark);
  }

  @Override
  default Board startingBoard() {
    return rules().startingBoard();
  }

  @Override
  default boolean passesWhenStuck() {
    return rules().passesWhenStuck();
  }

  @Override
  default Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return rules().winnerWhenStuck(board, stuck);
  }
}
