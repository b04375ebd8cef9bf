package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/** Picks any legal move, each as likely as the next. Thread-safe. */
public final class RandomMove implements MoveStrategy {
  /** Most rules allow most cells, so a few tries spare asking about them all. */
  private static final int TRIES = 8;

  private final WinStrategy rules;
  private final RandomStreams streams;

  /** Picks any empty cell, as it knows no rules. Seeds itself. */
  public RandomMove() {
    this(SplitMix.freshSeed());
  }

  /**
   * Picks any empty cell, as it knows no rules. Repeats its sequence of choices.
   *
   * @param seed any number
   */
  public RandomMove(long seed) {
    this(board -> Optional.empty(), seed);
  }

  /**
   * Picks among the cells that the rules allow. Seeds itself.
   *
   * @param rules which cells may be played
   */
  public RandomMove(WinStrategy rules) {
    this(rules, SplitMix.freshSeed());
  }

  /**
   * Picks among the cells that the rules allow. Repeats its sequence of choices.
   *
   * @param rules which cells may be played
   * @param seed any number
   */
  public RandomMove(WinStrategy rules, long seed) {
    this.rules = requireNonNull(rules, "rules");
    streams = new RandomStreams(seed);
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if there is no legal move
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    requireNonNull(mark, "mark");
    List<Cell> empty = requireNonNull(board, "board").emptyCells();
    if (empty.isEmpty()) {
      throw new GameOver("the board is full");
    }
    SplitMix random = streams.next();
    for (int i = 0; i < TRIES; i++) {
      Cell cell = empty.get(random.nextInt(empty.size()));
      if (rules.allows(board, cell, mark)) {
        return cell;
      }
    }
    List<Cell> legal =
        empty.stream().filter(cell -> rules.allows(board, cell, mark)).collect(toList());
    if (legal.isEmpty()) {
      throw new GameOver(mark + " has no legal move");
    }
    return legal.get(random.nextInt(legal.size()));
  }
}
