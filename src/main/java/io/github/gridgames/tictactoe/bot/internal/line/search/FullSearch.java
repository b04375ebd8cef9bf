package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * Alpha-beta to the end of the game, leaving out only moves that lose at once. It is exact, in the
 * length of a win too, and a window among the wins bounds its depth. It throws {@link
 * BudgetExceeded}, with the position restored, when the budget runs out. Not thread-safe.
 */
public final class FullSearch {
  private final Position position;
  private final Meter meter;
  private final MoveLists lists;
  private final TranspositionTable table;

  public FullSearch(Position position, Workspace workspace, Meter meter) {
    this.position = position;
    this.meter = meter;
    table = workspace.table();
    lists = new MoveLists(position, workspace.listBytes, false);
  }

  /** For a window within 1 of a draw. */
  public int outcome(int alpha, int beta) {
    if (position.emptyCount() > Scores.MAX_PLY) {
      throw meter.exceeded();
    }
    return search(alpha, beta);
  }

  /** For a side that is known to win, or to lose. It tries the shortest games first. */
  public int exactScore(boolean winning) {
    int quickest = Scores.winAt(1);
    while (true) {
      int found = winning ? search(quickest - 1, quickest) : -search(-quickest, 1 - quickest);
      if (found >= quickest) {
        return winning ? found : -found;
      }
      quickest = found;
    }
  }

  /** For a score that the position is known to reach, where no verdict shows a win. */
  public int moveThatReaches(int score) {
    MoveList moves = lists.current();
    moves.generate(TranspositionTable.move(table.find(position.key())), true);
    int move = moves.next();
    while (score > -Scores.INFINITE && moves.hasNext() && scoreOf(move, score - 1, score) < score) {
      move = moves.next();
    }
    return move;
  }

  private int search(int alpha, int beta) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return verdict == Tactics.MUST_PASS ? scoreAfterPass(alpha, beta) : verdict;
    }
    int ceiling = Tactics.ceiling(position);
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      return scoreOf(block, alpha, beta);
    }
    if (alpha >= ceiling) {
      return ceiling;
    }
    int ply = position.ply();
    long entry = table.find(position.key());
    if (TranspositionTable.settles(entry, ply, TranspositionTable.EXACT, alpha, beta)) {
      return TranspositionTable.score(entry, ply);
    }
    MoveList moves = lists.current();
    meter.spend(moves.generate(TranspositionTable.move(entry), true));
    int best = -Scores.INFINITE;
    int bestMove = Tactics.NO_CELL;
    while (moves.hasNext() && best < Math.min(beta, ceiling)) {
      int move = moves.next();
      int score = scoreOf(move, Math.max(alpha, best), beta);
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    table.store(position.key(), ply, TranspositionTable.EXACT, best, alpha, beta, bestMove);
    return best;
  }

  /** The position counts a pass among its plies, and a score must not. */
  private int scoreAfterPass(int alpha, int beta) {
    position.pass();
    try {
      return Scores.shifted(-search(Scores.shifted(-beta, -1), Scores.shifted(-alpha, -1)), 1);
    } finally {
      position.undo();
    }
  }

  private int scoreOf(int move, int alpha, int beta) {
    meter.spend(1);
    if (position.ply() >= Scores.MAX_PLY || lists.areFull()) {
      throw meter.exceeded();
    }
    position.play(move);
    try {
      return -search(-beta, -alpha);
    } finally {
      position.undo();
    }
  }
}
