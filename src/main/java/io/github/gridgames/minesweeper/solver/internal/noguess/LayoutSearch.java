package io.github.gridgames.minesweeper.solver.internal.noguess;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.Reason;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Looks for one layout that needs no guess, and perhaps has a given grade. It draws until one
 * passes, which favors none of them; where that is hopeless, it repairs one. Not thread-safe.
 */
public final class LayoutSearch {
  /** One Expert board in six passes, so this many draws all fail for one board in thousands. */
  private static final int DRAWS_PER_ROUND = 48;

  /** If none of so many draws lets a player clear half the board, more would hardly pass. */
  private static final int DRAWS_IF_HOPELESS = 10;

  /** Caps the draws on large or tangled boards, in steps so that a seed repeats on any machine. */
  private static final int DRAW_STEPS_PER_ROUND = 40_000;

  private static final int REPAIRS_PER_ROUND = 400;

  private final IndexedGrid grid;
  private final int start;
  private final @Nullable Reason grade;
  private final SplitMix random;
  private final Meter meter;
  private final LayoutCounter counter = new LayoutCounter();
  private final BitSet mines = new BitSet();

  /** The grade is null if any will do. */
  public LayoutSearch(IndexedGrid grid, int start, @Nullable Reason grade, long seed, Meter meter) {
    this.grid = grid;
    this.start = start;
    this.grade = grade;
    this.meter = meter;
    random = new SplitMix(seed);
  }

  /** Goes on until it finds one, or throws {@link BudgetExceeded}. */
  public BitSet find(int mineCount) {
    grid.reserveForGame(meter);
    Dealer dealer = new Dealer(grid, mineCount, start, meter);
    int round = 0;
    while (!draw(dealer, round) && !repair(dealer)) {
      round++;
    }
    return mines;
  }

  /** Leaves the last layout drawn in {@link #mines}, and returns whether it passed. */
  private boolean draw(Dealer dealer, int round) {
    Meter effort = meter.atMost(DRAW_STEPS_PER_ROUND);
    boolean hopeful = false;
    for (int draw = 0; draw < (hopeful ? DRAWS_PER_ROUND : DRAWS_IF_HOPELESS); draw++) {
      dealer.deal(mines, round, random, meter);
      try {
        Rehearsal rehearsal = rehearsal(effort);
        if (passes(rehearsal)) {
          return true;
        }
        hopeful |= 2 * rehearsal.knowledge().unknownCount() < grid.area();
      } catch (BudgetExceeded tooSlow) {
        return false;
      }
    }
    return false;
  }

  private boolean passes(Rehearsal rehearsal) {
    return grade == null ? rehearsal.clears(Reason.MINE_TOTAL) : rehearsal.grade(grade) == grade;
  }

  private boolean repair(Dealer dealer) {
    LayoutRepair repair = new LayoutRepair(grid, mines, dealer.movable(), random, meter);
    for (int attempt = 0; attempt < REPAIRS_PER_ROUND; attempt++) {
      if (repair.attempt(rehearsal(meter), grade == null ? Reason.MINE_TOTAL : grade)) {
        // A move may have made the board easier, or spoiled an earlier step by several numbers.
        Reason found = grade == null ? null : rehearsal(meter).grade(grade);
        if (found != Reason.GUESS) {
          return found == grade;
        }
      }
    }
    return false;
  }

  private Rehearsal rehearsal(Meter effort) {
    return new Rehearsal(grid, mines, start, counter, effort);
  }
}
