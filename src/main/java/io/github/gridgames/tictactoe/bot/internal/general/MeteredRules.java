package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the rules on a search's behalf, and pays for each question. Moves are the indexes of cells
 * in row-major order. Not thread-safe.
 */
final class MeteredRules {
  static final int NO_MOVE = -1;

  private static final int CELLS_PER_STEP = 64;

  private final RuleDescriptor rule;
  private final @Nullable Variant variant;
  private final int cols;
  private final int size;
  private final int verdictSteps;
  private Meter meter;

  /** Whether the rules have thrown on a board that a search made up. */
  private boolean refusesSuppositions;

  MeteredRules(RuleDescriptor rule, Board board, Meter meter) {
    this.rule = rule;
    this.meter = meter;
    variant = rule.isVariant() ? rule.rules().asVariant() : null;
    cols = board.cols();
    size = board.rows() * cols;
    verdictSteps = verdictSteps(rule, board);
  }

  /** What one verdict is taken to cost: a user's rules may read every cell. */
  static int verdictSteps(RuleDescriptor rule, Board board) {
    return rule.kind() == RuleDescriptor.Kind.OWN
        ? 1 + board.rows() * board.cols() / CELLS_PER_STEP
        : 1;
  }

  static int sideOf(Mark mark) {
    return mark == Mark.X ? 0 : 1;
  }

  static Mark markOf(int side) {
    return side == 0 ? Mark.X : Mark.O;
  }

  /** From now on, this meter pays. */
  void charge(Meter payer) {
    meter = payer;
  }

  Meter meter() {
    return meter;
  }

  /** Whether the budget is spent. The rules are still asked, so it is for the search to stop. */
  boolean isSpent() {
    return meter.hasRunOut();
  }

  boolean isVariant() {
    return variant != null;
  }

  /** The cells of the board. */
  int size() {
    return size;
  }

  int verdictSteps() {
    return verdictSteps;
  }

  Cell cellAt(int move) {
    return new Cell(move / cols, move % cols);
  }

  int indexOf(Cell cell) {
    return cell.row() * cols + cell.col();
  }

  GameState play(InProgress state, int move) {
    pay(verdictSteps);
    try {
      return state.play(cellAt(move));
    } catch (IllegalMove refusal) {
      // The rules have refused a move that they listed.
      throw Answers.brokenRule(refusal);
    }
  }

  boolean allows(InProgress state, int move) {
    if (variant == null) {
      return allows(state.board(), cellAt(move), state.turn());
    }
    try {
      return paidFor(variant.allows(state, cellAt(move)));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  boolean allows(Board board, Cell cell, Mark mark) {
    try {
      return board.markAt(cell).isEmpty() && paidFor(rule.rules().allows(board, cell, mark));
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  /** The legal moves; at least one, and all unless the budget is spent. */
  int[] moves(InProgress state) {
    boolean atOnce = variant != null || rule.isBuiltIn();
    List<Cell> cells = atOnce ? state.legalMoves() : state.board().emptyCells();
    IntList moves = new IntList(cells.size());
    for (Cell cell : cells) {
      if (atOnce || allows(state.board(), cell, state.turn())) {
        moves.add(indexOf(cell));
      }
      boolean due = moves.size() % CELLS_PER_STEP == 0 || isSpent();
      if (due && !moves.isEmpty() && !meter.trySpendSlowly(1)) {
        break;
      }
    }
    return moves.toArray();
  }

  /** The verdict on a board that a learner made up, which the rules may refuse by throwing. */
  Optional<Mark> winner(Board board, @Nullable Cell lastMove) {
    pay(verdictSteps);
    WinStrategy rules = rule.rules();
    return Answers.fromRules(
        lastMove == null ? rules.winner(board) : rules.winnerAfter(board, lastMove));
  }

  /**
   * Asks about a board that no game may reach. Some rules throw on those, and are not asked again;
   * if that was a real fault, it will show on a real board.
   */
  <T> T suppose(Supplier<T> question, T otherwise) {
    try {
      return refusesSuppositions ? otherwise : question.get();
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (RuntimeException | AssertionError refusal) {
      refusesSuppositions = true;
      return otherwise;
    }
  }

  /** Equal keys mean equal futures. A variant may read its whole history, so its key holds that. */
  long keyOf(InProgress state) {
    InProgress base = variant == null ? state : state.start();
    long key = Zobrist.ofTurn(sideOf(base.turn()));
    for (Mark mark : Mark.values()) {
      for (Cell cell : base.board().cellsOf(mark)) {
        key ^= Zobrist.ofMark(indexOf(cell), sideOf(mark));
      }
    }
    for (Cell cell : variant == null ? List.<Cell>of() : state.moves()) {
      key = keyAfter(key, state, indexOf(cell), state);
    }
    return key;
  }

  long keyAfter(long key, InProgress state, int move, InProgress next) {
    if (variant != null) {
      return SplitMix.hash(key ^ Zobrist.ofMark(move, 0));
    }
    long turn = state.turn() == next.turn() ? 0 : Zobrist.ofPass();
    return key ^ Zobrist.ofMark(move, sideOf(state.turn())) ^ turn;
  }

  /** An allowed move is paid for by the verdict that follows it. */
  private boolean paidFor(boolean allowed) {
    if (!allowed) {
      pay(1);
    }
    return allowed;
  }

  private void pay(int steps) {
    if (rule.kind() == RuleDescriptor.Kind.OWN) {
      meter.trySpendSlowly(steps);
    } else {
      meter.trySpend(steps);
    }
  }
}
