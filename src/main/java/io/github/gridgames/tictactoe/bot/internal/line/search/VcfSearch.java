package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;

/**
 * Looks for a victory by continuous fours (VCF). Every reply is forced, so the search is narrow and
 * deep. A win that it finds is proved, and left in the table. Not thread-safe.
 */
public final class VcfSearch {
  public static final int NO_WIN = 0;

  private static final int MAX_QUICK_FOURS = 12;

  private final Position position;
  private final Workspace workspace;
  private final Meter meter;

  public VcfSearch(Position position, Workspace workspace, Meter meter) {
    this.position = position;
    this.workspace = workspace;
    this.meter = meter;
  }

  /** The score of the shortest chain from the root, trying every four; or {@link #NO_WIN}. */
  public int shortest() {
    // Any chain first, as iterative deepening would never get to the end of a long one.
    int any = tryFours(Tactics.NO_CELL, (Scores.MAX_PLY - position.ply()) / 2, false);
    for (int fours = 1;
        any != NO_WIN && Scores.winAt(2 * fours + 3) > any;
        fours += 1 + fours / 8) {
      int score = tryFours(Tactics.NO_CELL, fours, false);
      if (score != NO_WIN) {
        return Math.max(score, any);
      }
    }
    return any;
  }

  /**
   * As {@link #shortest}, for the leaves of a search: it takes any chain, and tries only fours that
   * build on something, each in line with the one before. The table gets only the first.
   */
  public int quick() {
    return tryFours(Tactics.NO_CELL, MAX_QUICK_FOURS, true);
  }

  private int tryFours(int last, int foursLeft, boolean quick) {
    if (foursLeft == 0 || (!quick && workspace.failedDepth(position.key()) >= foursLeft)) {
      return NO_WIN;
    }
    ThreatCounts threats = position.threats();
    int own = position.side();
    int block = Tactics.neededBlock(position);
    for (int cell = threats.nextFour(own, 0); cell >= 0; cell = threats.nextFour(own, cell + 1)) {
      boolean wanted = block == Tactics.NO_CELL ? !quick || builds(cell, last) : cell == block;
      int score = wanted ? play(cell, foursLeft, quick) : NO_WIN;
      if (score != NO_WIN) {
        if (!quick || last == Tactics.NO_CELL) {
          workspace.table().storeWin(position.key(), position.ply(), score, cell);
        }
        return score;
      }
    }
    if (!quick && !meter.hasRunOut()) {
      workspace.noteFailure(position.key(), foursLeft, Tactics.NO_CELL);
    }
    return NO_WIN;
  }

  private boolean builds(int four, int last) {
    return position.threat(four, position.side()) >= Threats.FOUR_PLUS
        && (last == Tactics.NO_CELL || position.grid().isInLine(four, last));
  }

  /** Plays a four and its block, and goes on from there. */
  private int play(int four, int foursLeft, boolean quick) {
    if (position.ply() + 2 >= Scores.MAX_PLY
        || !position.allows(four, position.side())
        || !meter.trySpend(1)) {
      return NO_WIN;
    }
    position.play(four);
    int score = Tactics.verdict(position);
    if (score == Tactics.UNDECIDED) {
      position.play(Tactics.neededBlock(position));
      score = Tactics.verdict(position);
      score = score == Tactics.UNDECIDED ? tryFours(four, foursLeft - 1, quick) : score;
      position.undo();
    } else {
      score = -score;
    }
    position.undo();
    return Scores.isWin(score) ? score : NO_WIN;
  }
}
