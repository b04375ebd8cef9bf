package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;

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
    lists = new MoveLists(position, workspace);
  }

  /** Proves which of the moves is the first that is as good as any. */
  public void rank(RootMoves moves) {
    int best = -Scores.INFINITE;
    for (int rank = 0; rank < moves.size(); rank++) {
      int score = scoreOf(moves.get(rank), best, Scores.INFINITE);
      moves.record(rank, score, best, Scores.INFINITE, true);
      if (score > best) {
        best = score;
        moves.prefer(rank);
      }
    }
  }

  public Outcome outcome() {
    if (position.emptyCount() > Scores.MAX_PLY) {
      throw meter.exceeded();
    }
    return Scores.outcomeOf(search(Scores.DRAW - 1, Scores.DRAW + 1));
  }

  /** Both sides' best moves to the end of a game that the side to move is known to win or lose. */
  public List<Cell> bestLine(boolean winning) {
    int plies = winning ? 1 : 2;
    while (winning ? !reaches(Scores.winAt(plies)) : reaches(1 - Scores.winAt(plies))) {
      plies += 2;
    }
    List<Cell> line = new ArrayList<>();
    int score = winning ? Scores.winAt(plies) : -Scores.winAt(plies);
    for (; line.size() < plies; score = -score) {
      int move = moveThatReaches(score);
      line.add(position.grid().cellAt(move));
      position.play(move);
    }
    line.forEach(move -> position.undo());
    return line;
  }

  private boolean reaches(int score) {
    return search(score - 1, score) >= score;
  }

  private int moveThatReaches(int score) {
    if (Scores.isWin(Tactics.verdict(position))) {
      return Tactics.winningMove(position);
    }
    MoveList moves = lists.current();
    moves.generate(TranspositionTable.move(table.find(position.key())), true);
    int move = moves.next();
    while (moves.hasNext() && scoreOf(move, score - 1, score) < score) {
      move = moves.next();
    }
    return move;
  }

  private int search(int alpha, int beta) {
    int verdict = Tactics.verdict(position);
    if (verdict != Tactics.UNDECIDED) {
      return verdict;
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
