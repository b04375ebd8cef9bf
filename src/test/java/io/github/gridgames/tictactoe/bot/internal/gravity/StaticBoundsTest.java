package io.github.gridgames.tictactoe.bot.internal.gravity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The bounds that spare the exact search most of its work never promise too much. */
class StaticBoundsTest {
  private static final int TRIES = 200;

  private static int ceiling(Puzzle puzzle) {
    BitGrid grid = new BitGrid(puzzle.board().rows(), puzzle.board().cols());
    BitLines lines = BitLines.of(puzzle.k(), grid);
    BitPosition bits = BitPosition.of(grid, puzzle.board(), puzzle.turn());
    long threats = lines.completing(bits.waiter()) & grid.cells & ~bits.taken();
    return new StaticBounds(grid, lines)
        .byFollowingUp(bits.mover(), bits.waiter(), threats, grid.countEmpty(bits.taken()));
  }

  private static boolean heldOffByTwins(Puzzle puzzle) {
    BitGrid grid = new BitGrid(puzzle.board().rows(), puzzle.board().cols());
    BitPosition bits = BitPosition.of(grid, puzzle.board(), puzzle.turn());
    return new StaticBounds(grid, BitLines.of(puzzle.k(), grid))
        .twinsHoldOff(bits.mover(), bits.waiter());
  }

  private static int exactScore(Puzzle puzzle) {
    int value = new SlowGravity(puzzle.k()).value(puzzle.board(), puzzle.turn());
    return Integer.signum(value) * NullWindowSearch.winWith(Math.abs(value));
  }

  @Test
  void followingUpHoldsTheMoverToItsCeiling() {
    Random random = new Random(1);
    int lossesShown = 0;
    for (int i = 0; i < TRIES; i++) {
      int rows = 4 + random.nextInt(3);
      Puzzle puzzle = Puzzle.filled(4, rows, 5 + random.nextInt(3), 4 + random.nextInt(7), random);
      int ceiling = ceiling(puzzle);
      if (ceiling != StaticBounds.NO_BOUND) {
        assertThat(exactScore(puzzle)).as("%s", puzzle).isLessThanOrEqualTo(ceiling);
        lossesShown += ceiling < 0 ? 1 : 0;
      }
    }
    assertThat(lossesShown).isGreaterThan(5);
  }

  @Test
  void twinColumnsKeepTheMoverFromWinning() {
    Random random = new Random(1);
    int shown = 0;
    for (int i = 0; i < TRIES; i++) {
      int k = 3 + random.nextInt(2);
      int rows = 1 + random.nextInt(k - 1);
      Puzzle puzzle = Puzzle.filled(k, rows, 4 + random.nextInt(5), 4 + random.nextInt(5), random);
      if (heldOffByTwins(puzzle)) {
        assertThat(exactScore(puzzle)).as("%s", puzzle).isNotPositive();
        shown++;
      }
    }
    assertThat(shown).isGreaterThan(5);
  }
}
