package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.search.TranspositionTable;
import java.util.Arrays;
import java.util.Optional;

/**
 * Alpha-beta with iterative deepening that knows nothing of the rules but their verdicts. It
 * assumes no symmetry and estimates nothing: what lies past its depth counts as a draw. One object
 * serves one position. Not thread-safe.
 */
public final class VerdictSearch {
  private static final int CELLS_PER_STEP = 64;

  private final WinStrategy rules;
  private final Board root;
  private final Mark turn;
  private final int[] moves;
  private final Meter meter;

  /** What a verdict of a user's rules is taken to cost, as it may read every cell; 0 for ours. */
  private final int verdictSteps;

  private final TranspositionTable table = new TranspositionTable();
  private final int[] killers = new int[Scores.MAX_PLY + 1];
  private boolean stopped;
  private int bestMove;
  private int bestScore = Scores.DRAW;

  /** The moves are the empty cells' indexes; among equals, the earliest is chosen. */
  public VerdictSearch(WinStrategy rules, Board root, Mark turn, int[] moves, Meter meter) {
    this.rules = rules;
    this.root = root;
    this.turn = turn;
    this.moves = moves;
    this.meter = meter;
    verdictSteps =
        LineRule.of(rules).isPresent() ? 0 : 1 + root.rows() * root.cols() / CELLS_PER_STEP;
    this.bestMove = moves[0];
    Arrays.fill(killers, -1);
  }

  /** The best move found within the budget, looking at most so many moves ahead. */
  public Cell bestMove(int maxDepth) {
    deepen(maxDepth, -Scores.INFINITE, Scores.INFINITE);
    return cellAt(bestMove);
  }

  public Outcome outcome() {
    if (!deepen(Scores.MAX_PLY, Scores.DRAW - 1, Scores.DRAW + 1)) {
      throw meter.exceeded();
    }
    return Scores.outcomeOf(bestScore);
  }

  /** Returns whether the result is exact. */
  private boolean deepen(int maxDepth, int alpha, int beta) {
    int last = Math.min(maxDepth, moves.length);
    // Shallow searches teach little without an evaluation, so the depth grows by half each time.
    for (int depth = 1; ; depth = Math.min(last, depth + Math.max(1, depth / 2))) {
      searchRoot(depth, alpha, beta);
      if (stopped || Scores.isDecided(bestScore) || depth == last) {
        return !stopped && (Scores.isDecided(bestScore) || depth == moves.length);
      }
    }
  }

  /** The last choice goes first, so whatever beats it can be trusted even if time runs out. */
  private void searchRoot(int depth, int alpha, int beta) {
    int first = bestMove;
    int best = -Scores.INFINITE;
    // Place -1 stands for the last choice, which is then skipped in its own place.
    for (int i = -1; i < moves.length && best < beta && best < Scores.winAt(1); i++) {
      int move = i < 0 ? first : moves[i];
      if (i >= 0 && move == first) {
        continue;
      }
      int score = scoreOf(move, root, 0, 0, depth, Math.max(alpha, best), beta);
      if (stopped) {
        // A move that may not lose is better than one that surely does.
        bestMove = i >= 0 && Scores.isLoss(best) && depth == 1 ? move : bestMove;
        return;
      }
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    bestScore = best;
  }

  private int search(Board board, long key, int ply, int depth, int alpha, int beta) {
    long entry = table.find(key);
    if (TranspositionTable.settles(entry, depth, alpha, beta)) {
      return TranspositionTable.score(entry);
    }
    int remembered = TranspositionTable.move(entry);
    int killer = killers[ply] == remembered ? -1 : killers[ply];
    int enough = Math.min(beta, Scores.winAt(ply + 1));
    int best = -Scores.INFINITE;
    int bestHere = -1;
    // Places -2 and -1 stand for the table's move and the killer move, which go before the list.
    for (int i = -2; i < moves.length && best < enough && !stopped; i++) {
      int move = i == -2 ? remembered : i == -1 ? killer : moves[i];
      boolean tried = i >= 0 && (move == remembered || move == killer);
      if (move >= 0 && !tried && board.markAt(cellAt(move)).isEmpty()) {
        int score = scoreOf(move, board, key, ply, depth, Math.max(alpha, best), beta);
        if (score > best) {
          best = score;
          bestHere = move;
        }
      }
    }
    if (!stopped) {
      killers[ply] = best >= enough ? bestHere : killers[ply];
      table.store(key, depth, best, alpha, beta, bestHere);
    }
    return best;
  }

  private int scoreOf(int move, Board board, long key, int ply, int depth, int alpha, int beta) {
    if (!(verdictSteps == 0 ? meter.trySpend(1) : meter.trySpendSlowly(verdictSteps))) {
      stopped = true;
      return Scores.DRAW;
    }
    Mark mover = ply % 2 == 0 ? turn : turn.opponent();
    Cell cell = cellAt(move);
    Board next = board.place(cell, mover);
    Optional<Mark> winner = Answers.fromRules(rules.winnerAfter(next, cell));
    if (winner.isPresent()) {
      return winner.get() == mover ? Scores.winAt(ply + 1) : -Scores.winAt(ply + 1);
    }
    if (depth == 1) {
      return Scores.DRAW;
    }
    long nextKey = key ^ SplitMix.hash(2L * move + ply % 2);
    return -search(next, nextKey, ply + 1, depth - 1, -beta, -alpha);
  }

  private Cell cellAt(int move) {
    return new Cell(move / root.cols(), move % root.cols());
  }
}
