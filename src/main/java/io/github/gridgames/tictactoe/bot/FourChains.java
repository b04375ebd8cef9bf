package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.internal.Meter;

/**
 * Looks for a win by continuous fours. Every reply is forced, so the search is narrow and deep, and
 * a win that it finds is proved. Not thread-safe.
 */
final class FourChains {
  static final int NO_WIN = 0;

  private static final int MAX_QUICK_FOURS = 12;

  private final Position position;
  private final Tally tally;
  private final Meter meter;
  private final Table failures = new Table();
  private int firstMove = Tactics.NO_CELL;
  private boolean cutShort;

  FourChains(Position position, Meter meter) {
    this.position = position;
    this.meter = meter;
    tally = position.tally();
  }

  /** The score of the shortest chain from the root, trying every four; or {@link #NO_WIN}. */
  int shortest() {
    cutShort = true;
    for (int fours = 1; cutShort && 2 * fours + 5 < Scores.MAX_PLY; fours += 1 + fours / 8) {
      cutShort = false;
      int score = anyFour(fours);
      if (score != NO_WIN) {
        return score;
      }
    }
    return NO_WIN;
  }

  /** The first move of the chain that {@link #shortest} found. */
  int firstMove() {
    return firstMove;
  }

  /**
   * As {@link #shortest}, for the leaves of a search: it takes any chain, and tries only fours that
   * build on something, each in line with the one before. No block may be needed now.
   */
  int quick() {
    int own = position.side();
    if (!tally.has(own, Threats.FOUR_PLUS) && !tally.has(own, Threats.FOUR_THREE)) {
      return NO_WIN;
    }
    for (int cell = tally.nextFour(own, 0); cell >= 0; cell = tally.nextFour(own, cell + 1)) {
      int score =
          position.threat(cell, own) >= Threats.FOUR_PLUS
              ? play(cell, MAX_QUICK_FOURS, true)
              : NO_WIN;
      if (score != NO_WIN) {
        return score;
      }
    }
    return NO_WIN;
  }

  private int anyFour(int foursLeft) {
    int own = position.side();
    long entry = failures.find(position.key());
    if (Table.settles(entry, foursLeft, -Scores.INFINITE, Scores.INFINITE)) {
      cutShort |= Table.score(entry) != 0;
      return NO_WIN;
    }
    boolean cutElsewhere = cutShort;
    cutShort = false;
    int block = Tactics.neededBlock(position);
    for (int cell = tally.nextFour(own, 0); cell >= 0; cell = tally.nextFour(own, cell + 1)) {
      int score = block == Tactics.NO_CELL || block == cell ? play(cell, foursLeft, false) : NO_WIN;
      if (score != NO_WIN) {
        firstMove = cell;
        return score;
      }
    }
    int depth = cutShort ? foursLeft : Scores.MAX_PLY;
    failures.store(position.key(), depth, cutShort ? 1 : 0, -Scores.INFINITE, Scores.INFINITE, -1);
    cutShort |= cutElsewhere;
    return NO_WIN;
  }

  private int fourInLineWith(int last, int foursLeft) {
    int own = position.side();
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      return position.threat(block, own) >= Threats.FOUR ? play(block, foursLeft, true) : NO_WIN;
    }
    for (int cell = tally.nextFour(own, 0); cell >= 0; cell = tally.nextFour(own, cell + 1)) {
      if (position.threat(cell, own) >= Threats.FOUR_PLUS && isInLine(cell, last)) {
        int score = play(cell, foursLeft, true);
        if (score != NO_WIN) {
          return score;
        }
      }
    }
    return NO_WIN;
  }

  private boolean isInLine(int cell, int last) {
    int gap = Math.abs(cell - last);
    for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
      int step = position.frame().step(direction);
      if (gap <= step * position.reach() && gap % step == 0) {
        return true;
      }
    }
    return false;
  }

  /** Plays a four and its block, and goes on from there. */
  private int play(int four, int foursLeft, boolean quick) {
    if (position.ply() + 2 >= Scores.MAX_PLY || !meter.trySpend(1)) {
      return NO_WIN;
    }
    position.play(four);
    int score = Tactics.verdict(position);
    if (score == Tactics.UNDECIDED) {
      position.play(Tactics.neededBlock(position));
      score = Tactics.verdict(position);
      if (score == Tactics.UNDECIDED && foursLeft > 1) {
        score = quick ? fourInLineWith(four, foursLeft - 1) : anyFour(foursLeft - 1);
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
