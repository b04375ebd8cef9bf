package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Alpha-beta with iterative deepening that knows nothing of the rules but their verdicts. It
 * assumes no symmetry and estimates nothing: what lies past its horizon counts as a draw, so its
 * wins and losses are proofs. One object serves one position. Not thread-safe.
 */
final class VerdictSearch {
  /** The places, before those of the list of cells, of the table's move and the killer move. */
  private static final int TABLE_MOVE = -2;

  private static final int KILLER_MOVE = -1;

  private final MeteredRules rules;
  private final Board root;
  private final Mark turn;
  private final Choices choices;
  private final RootMoves moves;
  private final TranspositionTable table;
  private final long rootKey;
  private final int[] killers = new int[Scores.MAX_PLY + 1];

  /** How often a line was cut short. A result that left this unchanged is exact. */
  private long horizons;

  VerdictSearch(
      MeteredRules rules, Board root, Mark turn, Choices choices, TranspositionTable table) {
    this.rules = rules;
    this.root = root;
    this.turn = turn;
    this.choices = choices;
    this.table = table;
    moves = choices.moves();
    long key = Zobrist.ofTurn(Position.sideOf(turn));
    for (Mark mark : Mark.values()) {
      for (Cell cell : root.cellsOf(mark)) {
        key ^= Zobrist.ofMark(rules.indexOf(cell), Position.sideOf(mark));
      }
    }
    rootKey = key;
    Arrays.fill(killers, -1);
  }

  /**
   * Looks up to so many moves ahead, for the fastest win and the slowest loss. Among equals the
   * first move stays first. Returns whether a deeper search would change nothing.
   */
  boolean rank(int maxDepth) {
    return deepen(maxDepth, -Scores.INFINITE, Scores.INFINITE);
  }

  /** Throws {@link BudgetExceeded}. */
  Outcome outcome() {
    deepen(Scores.MAX_PLY, Scores.DRAW - 1, Scores.DRAW + 1);
    return moves.outcome().orElseThrow(rules.meter()::exceeded);
  }

  /** Looks so many moves ahead of one move, and records what that proves. */
  void check(int rank, int depth) {
    scoreAtRoot(rank, depth, -Scores.INFINITE, Scores.INFINITE);
  }

  /** The best move and play after it, to the end of a game that is proved won or lost. */
  Optional<List<Cell>> lineToTheEnd(Mark winner) {
    List<Cell> line = new ArrayList<>();
    Board board = root;
    long key = rootKey;
    int plies = Scores.pliesOf(moves.scoreOr(Scores.DRAW));
    for (int move = moves.best(); move >= 0 && line.size() < plies; ) {
      Cell cell = rules.cellAt(move);
      board = board.place(cell, moverAt(line.size()));
      key ^= Zobrist.ofMove(move, Position.sideOf(moverAt(line.size())));
      line.add(cell);
      Optional<Mark> verdict = rules.winnerAfter(board, cell);
      if (verdict.isPresent()) {
        return verdict.filter(winner::equals).map(mark -> line);
      }
      if (line.size() < plies && !Scores.isDecided(TranspositionTable.score(table.find(key), 0))) {
        search(board, key, line.size(), plies - line.size(), -Scores.INFINITE, Scores.INFINITE);
      }
      move = TranspositionTable.move(table.find(key));
    }
    return Optional.empty();
  }

  private boolean deepen(int maxDepth, int alpha, int beta) {
    int last = Math.min(maxDepth, root.emptyCells().size());
    // Shallow searches teach little without an evaluation, so the depth grows by half each time.
    for (int depth = 1; ; depth = Math.min(last, depth + Math.max(1, depth / 2))) {
      long before = horizons;
      int best = searchRoot(depth, alpha, beta);
      if (rules.isSpent() || Scores.isDecided(best) || horizons == before || depth == last) {
        return !rules.isSpent() && (Scores.isDecided(best) || horizons == before);
      }
    }
  }

  private int searchRoot(int depth, int alpha, int beta) {
    int best = -Scores.INFINITE;
    for (int rank = 0; rank < moves.size() && best < Math.min(beta, Scores.winAt(1)); rank++) {
      int score = scoreAtRoot(rank, depth, Math.max(alpha, best), beta);
      if (rules.isSpent()) {
        break;
      }
      if (score > best) {
        best = score;
        moves.prefer(rank);
      }
    }
    return best;
  }

  private int scoreAtRoot(int rank, int depth, int alpha, int beta) {
    long before = horizons;
    int score = scoreOf(moves.get(rank), root, rootKey, 0, depth, alpha, beta);
    if (!rules.isSpent()) {
      moves.record(rank, score, alpha, beta, horizons == before);
    }
    return score;
  }

  private int search(Board board, long key, int ply, int depth, int alpha, int beta) {
    long entry = table.find(key);
    if (TranspositionTable.settles(entry, ply, depth, alpha, beta)) {
      horizons += TranspositionTable.depth(entry) == TranspositionTable.EXACT ? 0 : 1;
      return TranspositionTable.score(entry, ply);
    }
    long before = horizons;
    int tableMove = TranspositionTable.move(entry);
    int killer = killers[ply] == tableMove ? -1 : killers[ply];
    int enough = Math.min(beta, Scores.winAt(ply + 1));
    int best = -Scores.INFINITE;
    int bestMove = -1;
    for (int i = TABLE_MOVE; i < choices.cells().length && best < enough && !rules.isSpent(); i++) {
      int move = moveAt(i, tableMove, killer);
      if (move >= 0 && rules.allows(board, rules.cellAt(move), moverAt(ply))) {
        int score = scoreOf(move, board, key, ply, depth, Math.max(alpha, best), beta);
        bestMove = score > best ? move : bestMove;
        best = Math.max(best, score);
      }
    }
    if (best >= enough) {
      killers[ply] = bestMove;
    } else if (!choices.everyCell()) {
      // A cell that was left out might do better.
      horizons++;
      best = Math.max(best, Scores.DRAW);
    }
    best = bestMove < 0 ? Scores.DRAW : best;
    if (!rules.isSpent()) {
      table.store(
          key,
          ply,
          horizons == before ? TranspositionTable.EXACT : depth,
          best,
          alpha,
          beta,
          bestMove);
    }
    return best;
  }

  /** The move in a place of the order, or -1 if there is none, or it has had an earlier place. */
  private int moveAt(int place, int tableMove, int killer) {
    if (place < 0) {
      return place == KILLER_MOVE ? killer : tableMove;
    }
    int move = choices.cells()[place];
    return move == tableMove || move == killer ? -1 : move;
  }

  private int scoreOf(int move, Board board, long key, int ply, int depth, int alpha, int beta) {
    Mark mover = moverAt(ply);
    Cell cell = rules.cellAt(move);
    Board next = board.place(cell, mover);
    Optional<Mark> winner = rules.winnerAfter(next, cell);
    if (winner.isPresent()) {
      return winner.get() == mover ? Scores.winAt(ply + 1) : -Scores.winAt(ply + 1);
    }
    if (depth == 1 || next.isFull()) {
      horizons += next.isFull() ? 0 : 1;
      return Scores.DRAW;
    }
    long nextKey = key ^ Zobrist.ofMove(move, Position.sideOf(mover));
    return -search(next, nextKey, ply + 1, depth - 1, -beta, -alpha);
  }

  private Mark moverAt(int ply) {
    return ply % 2 == 0 ? turn : turn.opponent();
  }
}
