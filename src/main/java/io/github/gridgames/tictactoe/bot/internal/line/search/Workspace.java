package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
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
  private final long listBytes;
  private final TranspositionTable table;
  private final TranspositionTable failures;
  private final EvaluationCache cache;
  private final TopMoves topMoves;
  private long lastSalt = -Integer.MAX_VALUE;

  /** Throws {@link BudgetExceeded} if the meter's memory does not even hold the positions. */
  public Workspace(LineRule rule, Board board, Evaluation.Factory evaluations, Meter meter) {
    meter.reserve(POSITIONS * Position.bytes(rule, board));
    long shapeBytes = Math.min(SHAPE_CACHE_BYTES, meter.memoryLeft() / 4);
    shapes = new Shapes(rule, shapeBytes);
    this.evaluations = evaluations;
    long sixteenth = (meter.memoryLeft() - shapeBytes) / 16;
    boolean small = board.rows() * board.cols() <= MOST_CELLS_FOR_PROOFS;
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
    return new Position(shapes, board, turn, evaluations, meter);
  }

  /** The memory that is left for a table of proofs. */
  public long proofBytes() {
    return proofBytes;
  }

  long listBytes() {
    return listBytes;
  }

  public TranspositionTable table() {
    return table;
  }

  EvaluationCache cache() {
    return cache;
  }

  TopMoves topMoves() {
    return topMoves;
  }

  /** A salt for {@link #failures} that nothing else has. */
  long newSalt() {
    return SplitMix.hash(--lastSalt);
  }

  /** Where the searches by threats have found no win. Each salts its keys. */
  TranspositionTable failures() {
    return failures;
  }
}
