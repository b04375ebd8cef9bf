package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import java.util.List;

/** Picks any empty cell, each as likely as the next. It knows no rules. Thread-safe. */
public final class RandomMove implements MoveStrategy {
  private final RandomStreams streams;

  /** Seeds itself. */
  public RandomMove() {
    this(SplitMix.freshSeed());
  }

  /**
   * Repeats its sequence of choices.
   *
   * @param seed any number
   */
  public RandomMove(long seed) {
    streams = new RandomStreams(seed);
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if the board is full
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    requireNonNull(mark, "mark");
    List<Cell> empty = requireNonNull(board, "board").emptyCells();
    if (empty.isEmpty()) {
      throw new GameOver("the board is full");
    }
    return empty.get(streams.next().nextInt(empty.size()));
  }
}
