package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Looks for a victory by continuous fours (VCF). Every reply is forced, so the search is narrow and
 * deep, and a win that it finds is proved. Not thread-safe.
 */
public final class VcfSearch {
  public static final int NO_WIN = 0;

  private static final int MAX_QUICK_FOURS = 12;

  private final Position position;
  private final ThreatCounts threats;
  private final Meter meter;
  private final TranspositionTable table;
  private final TranspositionTable failures;
  private int firstMove = Tactics.NO_CELL;

  /** Whether the limit on fours has ended a chain that might have gone on. */
  private boolean cutShort;

  public VcfSearch(Position position, Workspace workspace, Meter meter) {
    table = workspace.table();
    failures = workspace.failures();
    this.position = position;
    this.meter = meter;
    threats = position.threats();
  }

  /** The score of the shortest chain from the root, trying every four; or {@link #NO_WIN}. */
  public int shortest() {
    // Any chain first, as iterative deepening would never get to the end of a long one.
    int any = anyFour(Scores.MAX_PLY / 2);
    cutShort = any != NO_WIN;
    for (int fours = 1; cutShort && Scores.winAt(2 * fours + 3) > any; fours += 1 + fours / 8) {
      cutShort = false;
      int score = anyFour(fours);
      if (score != NO_WIN) {
        return score;
      }
    }
    return any;
  }

  /** The first move of the chain that was last found. */
  public int firstMove() {
    return firstMove;
  }

  /**
   * As {@link #shortest}, for the leaves of a search: it takes any chain, and tries only fours that
   * build on something, each in line with the one before. No block may be needed now.
   */
  public int quick() {
    return threats.hasFourThatBuilds(position.side())
        ? buildingFour(Tactics.NO_CELL, MAX_QUICK_FOURS)
        : NO_WIN;
  }

  private int anyFour(int foursLeft) {
    int own = position.side();
    long entry = failures.find(position.key());
    if (TranspositionTable.settles(entry, 0, foursLeft, -Scores.INFINITE, Scores.INFINITE)) {
      cutShort |= TranspositionTable.score(entry, 0) != 0;
      return NO_WIN;
    }
    boolean cutElsewhere = cutShort;
    cutShort = false;
    int block = Tactics.neededBlock(position);
    for (int cell = threats.nextFour(own, 0); cell >= 0; cell = threats.nextFour(own, cell + 1)) {
      int score = block == Tactics.NO_CELL || block == cell ? play(cell, foursLeft, false) : NO_WIN;
      if (score != NO_WIN) {
        // The line of play is read from the table; searching again at each move is too slow.
        table.storeWin(position.key(), position.ply(), score, cell);
        firstMove = cell;
        return score;
      }
    }
    // Where the budget ran out, the failure is kept at depth 0, so that it settles nothing.
    int depth = meter.hasRunOut() ? 0 : cutShort ? foursLeft : Scores.MAX_PLY;
    failures.store(
        position.key(), 0, depth, cutShort ? 1 : 0, -Scores.INFINITE, Scores.INFINITE, -1);
    cutShort |= cutElsewhere;
    return NO_WIN;
  }

  private int buildingFour(int last, int foursLeft) {
    int own = position.side();
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      return position.threat(block, own) >= Threats.FOUR ? play(block, foursLeft, true) : NO_WIN;
    }
    for (int cell = threats.nextFour(own, 0); cell >= 0; cell = threats.nextFour(own, cell + 1)) {
      if (position.threat(cell, own) >= Threats.FOUR_PLUS
          && (last == Tactics.NO_CELL || position.isInLine(cell, last))) {
        int score = play(cell, foursLeft, true);
        if (score != NO_WIN) {
          firstMove = cell;
          return score;
        }
      }
    }
    return NO_WIN;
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
      if (score == Tactics.UNDECIDED && foursLeft > 1) {
        score = quick ? buildingFour(four, foursLeft - 1) : anyFour(foursLeft - 1);
      } else {
        cutShort |= score == Tactics.UNDECIDED;
      }
      position.undo();
    } else {
      score = -score;
    }
    position.undo();
    return Scores.isWin(score) ? score : NO_WIN;
  }
}
