package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;

/**
 * What the searches over line shapes share under one rule and one size of board: tables that hold
 * for every position, within one limit on memory. Not thread-safe.
 */
public final class Workspace {
  /** The selective search and the solver each hold a position. */
  private static final int POSITIONS = 2;

  /** The selective search and the one by threats. */
  private static final int SEARCHES_WITH_LISTS = 2;

  private static final int SHAPE_CACHE_BYTES = 3 << 17;

  /** On a larger board, games end before few enough cells are left for a table of proofs. */
  private static final int MOST_CELLS_FOR_PROOFS = 100;

  private final Shapes shapes;
  private final Evaluation.Factory evaluations;
  private final long proofBytes;
  private final TranspositionTable table;
  private long lastSalt = -Integer.MAX_VALUE;

  final long listBytes;
  final EvaluationCache cache;
  final TopMoves topMoves;

  /** Where the searches by threats have found no win. Each salts its keys. */
  final TranspositionTable failures;

  /** Throws {@link BudgetExceeded} if the meter's memory does not even hold the positions. */
  public Workspace(LineRule rule, Board board, Evaluation.Factory evaluations, Meter meter) {
    // Under gravity only the tables count, as no move is sensible without a look at the columns.
    meter.reserve(rule.gravity() ? 0 : POSITIONS * Position.bytes(rule, board));
    long shapeBytes = Math.min(SHAPE_CACHE_BYTES, meter.memoryLeft() / 4);
    shapes = new Shapes(rule, shapeBytes);
    this.evaluations = evaluations;
    long sixteenth = (meter.memoryLeft() - shapeBytes) / 16;
    boolean small = board.rows() * board.cols() <= MOST_CELLS_FOR_PROOFS && !rule.gravity();
    proofBytes = sixteenth * (!small ? 1 : rule.exact() || rule.renju() ? 5 : 12);
    listBytes = sixteenth * (small ? 1 : 2) / SEARCHES_WITH_LISTS;
    failures = new TranspositionTable(sixteenth);
    long rest = 15 * sixteenth - proofBytes - SEARCHES_WITH_LISTS * listBytes;
    long forCache = small ? rest / 16 : rest / 4;
    cache = new EvaluationCache(forCache);
    topMoves = new TopMoves(forCache);
    table = new TranspositionTable(rest - 2 * forCache);
  }

  public Position setUp(Board board, Mark turn, Meter meter) {
    // Under gravity it is free, so that even a starved search sees which columns are safe.
    Meter payer = shapes.rule().gravity() ? new Meter(Budget.ofSteps(Long.MAX_VALUE)) : meter;
    return new Position(shapes, board, turn, evaluations, payer);
  }

  /** The memory that is left for a table of proofs. */
  public long proofBytes() {
    return proofBytes;
  }

  public TranspositionTable table() {
    return table;
  }

  /** The move by which tactics or the table show the mover to win, or no cell. */
  public int winningMove(Position position) {
    if (Scores.isWin(Tactics.verdict(position))) {
      return Tactics.winningMove(position);
    }
    long entry = table.find(position.key());
    return TranspositionTable.provesWin(entry)
        ? TranspositionTable.move(entry)
        : Tactics.neededBlock(position);
  }

  /** A salt for {@link #failures} that nothing else has. */
  long newSalt() {
    return SplitMix.hash(--lastSalt);
  }

  /** The depth to which a search by threats has found no win, or -1. */
  int failedDepth(long key) {
    long failure = failures.find(key);
    return failure == TranspositionTable.MISSING ? -1 : TranspositionTable.depth(failure);
  }

  void noteFailure(long key, int depth, int refutation) {
    failures.store(key, 0, depth, 0, -Scores.INFINITE, Scores.INFINITE, refutation);
  }
}
