package io.github.gridgames.tictactoe.bot.internal.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;

/**
 * Alpha-beta to the end of the game, leaving out only moves that lose at once. It is exact, in the
 * length of a win too. It throws {@link BudgetExceeded}, with the position restored, when the
 * budget runs out. Not thread-safe.
 */
public final class FullSearch {
  private final Position position;
  private final Meter meter;
  private final MoveLists lists;
  private final TranspositionTable table = new TranspositionTable();

  /** The position may have at most {@link Scores#MAX_PLY} empty cells. */
  public FullSearch(Position position, Meter meter) {
    this.position = position;
    this.meter = meter;
    lists = new MoveLists(position);
  }

  /** The first of the given moves that is as good as any. */
  public int bestOf(int[] moves) {
    int best = moves[0];
    int bestScore = -Scores.INFINITE;
    for (int move : moves) {
      int score = scoreOf(move, bestScore, Scores.INFINITE);
      if (score > bestScore) {
        best = move;
        bestScore = score;
      }
    }
    return best;
  }

  public Outcome outcome() {
    return Scores.outcomeOf(search(Scores.DRAW - 1, Scores.DRAW + 1));
  }

  private int search(int alpha, int beta) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return verdict;
    }
    int block = Tactics.neededBlock(position);
    if (block != Tactics.NO_CELL) {
      return scoreOf(block, alpha, beta);
    }
    // The verdict would have found a win in one or in three.
    int enough = Math.min(beta, Scores.winAt(position.ply() + 5));
    if (alpha >= enough) {
      return enough;
    }
    long entry = table.find(position.key());
    if (TranspositionTable.settles(entry, position.emptyCount(), alpha, beta)) {
      return TranspositionTable.score(entry);
    }
    MoveList moves = lists.current();
    meter.spend(moves.generate(TranspositionTable.move(entry), true));
    int best = -Scores.INFINITE;
    int bestMove = Tactics.NO_CELL;
    while (moves.hasNext() && best < enough) {
      int move = moves.next();
      int score = scoreOf(move, Math.max(alpha, best), beta);
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    table.store(position.key(), position.emptyCount(), best, alpha, beta, bestMove);
    return best;
  }

  private int scoreOf(int move, int alpha, int beta) {
    meter.spend(1);
    position.play(move);
    try {
      return -search(-beta, -alpha);
    } finally {
      position.undo();
    }
  }
}
