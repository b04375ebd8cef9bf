package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Picks any legal move, each as likely as the next. It obeys the game that asks it, so its own
 * rules count only when it is given a board and a turn. Thread-safe.
 */
public final class RandomMove implements MoveStrategy {
  /** Most rules allow most cells, so a few tries spare asking about them all. */
  private static final int TRIES = 8;

  private final WinStrategy rules;
  private final long seed;

  /** Each choice has its own generator, so that threads can share the bot. */
  private final AtomicLong draws = new AtomicLong();

  /** On a bare board it picks any empty cell. Seeds itself. */
  public RandomMove() {
    this(SplitMix.freshSeed());
  }

  /**
   * On a bare board it picks any empty cell. Repeats its sequence of choices.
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
    this.seed = seed;
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if there is no legal move
   * @throws IllegalArgumentException if the rules are a variant, or the player must pass
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    requireNonNull(mark, "mark");
    requireNonNull(board, "board");
    Turns.checkBoardSuffices(RuleDescriptor.of(rules), "choose");
    List<Cell> empty = board.emptyCells();
    for (int i = 0; i < TRIES && !empty.isEmpty(); i++) {
      Cell cell = anyOf(empty);
      if (allows(board, cell, mark)) {
        return cell;
      }
    }
    List<Cell> legal = new ArrayList<>(empty);
    legal.removeIf(cell -> !allows(board, cell, mark));
    if (legal.isEmpty()) {
      // The game that would start here says whether it is over, or the player must pass.
      return choose(Turns.toMove(RuleDescriptor.of(rules), board, mark, "choose"));
    }
    return anyOf(legal);
  }

  @Override
  public Cell choose(InProgress state) {
    return anyOf(state.legalMoves());
  }

  private boolean allows(Board board, Cell cell, Mark mark) {
    return Answers.ask(() -> rules.allows(board, cell, mark));
  }

  private Cell anyOf(List<Cell> cells) {
    return cells.get(SplitMix.stream(seed, draws.getAndIncrement()).nextInt(cells.size()));
  }
}
