package io.github.gridgames.tictactoe.bot.internal.gravity;

import static io.github.gridgames.tictactoe.bot.internal.gravity.Piles.CLOSER;
import static io.github.gridgames.tictactoe.bot.internal.gravity.Piles.OPENER;

/**
 * Judges a position in which nobody wins at once, by its open windows and by whose threats will
 * tell when the board fills up. Not thread-safe.
 */
final class PileEvaluation {
  /** Threats further above a pile are left to the windows, which bounds the work on tall boards. */
  private static final int HIGHEST_THREAT = 7;

  private final Piles piles;
  private final int[] weights;

  // Columns, by their lowest threat that counts. All but the last are on the opener's levels.
  private int openers;
  private int shared;
  private int closersOffLevel;
  private int closers;

  /** The opener's columns with stacked threats, less the closer's. */
  private int stacked;

  PileEvaluation(Piles piles, int[] weights) {
    this.piles = piles;
    this.weights = weights;
  }

  /** For the side to move, in the units of {@link Term}. */
  int score() {
    openers = 0;
    shared = 0;
    closersOffLevel = 0;
    closers = 0;
    stacked = 0;
    for (int col = 0; col < piles.cols; col++) {
      if (piles.mayHoldThreat(col)) {
        countLowestThreat(col);
      }
    }
    int area = piles.rows * piles.cols;
    int forOpener =
        piles.windowWorth()
            + Term.BEING_OPENER.in(weights)
            + Term.OPENER_THREAT.in(weights) * openers
            + Term.SHARED_THREAT.in(weights) * shared
            - Term.CLOSER_OFF_LEVEL_THREAT.in(weights) * closersOffLevel
            - Term.CLOSER_THREAT.in(weights) * closers
            + Term.STACKED_THREATS.in(weights) * stacked
            + zugzwang() * (area - piles.empties()) / area;
    return (piles.mover() == OPENER ? forOpener : -forOpener) + Term.HAVING_THE_MOVE.in(weights);
  }

  private void countLowestThreat(int col) {
    int free = piles.rows - piles.height(col);
    for (int above = 1; above < free && above <= HIGHEST_THREAT; above++) {
      boolean opener = piles.wins(OPENER, col, above);
      boolean closer = piles.wins(CLOSER, col, above);
      boolean closersLevel = ((free - above) & 1) == CLOSER;
      if (opener != closer && piles.wins(opener ? OPENER : CLOSER, col, above + 1)) {
        stacked += opener ? 1 : -1;
        return;
      }
      if (closer || (opener && !closersLevel)) {
        count(opener, closer, closersLevel);
        return;
      }
    }
  }

  private void count(boolean opener, boolean closer, boolean closersLevel) {
    if (closersLevel) {
      closers++;
    } else if (opener && closer) {
      shared++;
    } else if (opener) {
      openers++;
    } else {
      closersOffLevel++;
    }
  }

  /**
   * For the opener. Each threat on its levels keeps an odd number of cells out of play, and so
   * changes who runs out of safe moves first; giving up a threat of one's own changes it back.
   */
  private int zugzwang() {
    int lead = openers - closersOffLevel;
    if (lead > 0 || (lead == 0 && shared % 2 == 1)) {
      return Term.OPENER_ZUGZWANG.in(weights);
    }
    return lead < -1 || shared > 0 || closers > 0 ? -Term.CLOSER_ZUGZWANG.in(weights) : 0;
  }
}
