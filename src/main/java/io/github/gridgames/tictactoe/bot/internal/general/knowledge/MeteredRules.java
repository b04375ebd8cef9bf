package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.core.AllowedCells;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Asks the rules on a search's behalf, and pays for each question. Moves are the indexes of cells
 * in row-major order, X is side 0 and O side 1. Not thread-safe.
 */
public final class MeteredRules {
  public static final int NO_MOVE = -1;

  private static final int CELLS_PER_STEP = 64;

  /** A list of moves that takes longer is made with an eye on the clock. */
  private static final long SLOW_LIST_NANOS = 200_000;

  private final RuleDescriptor rule;
  private final Variant variant;
  private final boolean builtIn;
  private final int cols;
  private final int size;
  private final int verdictSteps;
  private Meter meter;
  private boolean listsSlowly;

  /** Whether the rules have thrown on a board that a search made up. */
  private boolean refusesSuppositions;

  public MeteredRules(RuleDescriptor rule, Board board, Meter meter) {
    this.rule = rule;
    this.meter = meter;
    variant = rule.rules().asVariant();
    builtIn = rule.isBuiltIn();
    cols = board.cols();
    size = board.rows() * cols;
    verdictSteps = verdictSteps(rule, board);
    listsSlowly = !builtIn && meter.isTimed();
  }

  /** What one verdict is taken to cost: a user's rules may read every cell. */
  public static int verdictSteps(RuleDescriptor rule, Board board) {
    return rule.isBuiltIn() ? 1 : 1 + board.rows() * board.cols() / CELLS_PER_STEP;
  }

  public static int sideOf(Mark mark) {
    return mark == Mark.X ? 0 : 1;
  }

  public static Mark markOf(int side) {
    return side == 0 ? Mark.X : Mark.O;
  }

  /** From now on, this meter pays. */
  public void charge(Meter payer) {
    meter = payer;
  }

  public Meter meter() {
    return meter;
  }

  /** Whether the budget is spent. The rules are still asked, so it is for the search to stop. */
  public boolean isSpent() {
    return meter.hasRunOut();
  }

  public RuleDescriptor rule() {
    return rule;
  }

  /** The cells of the board. */
  public int size() {
    return size;
  }

  public int verdictSteps() {
    return verdictSteps;
  }

  public Cell cellAt(int move) {
    return new Cell(move / cols, move % cols);
  }

  public int indexOf(Cell cell) {
    return cell.row() * cols + cell.col();
  }

  public GameState play(InProgress state, int move) {
    GameState next = Answers.ask(() -> state.play(cellAt(move)));
    pay(verdictSteps);
    return next;
  }

  public boolean allows(InProgress state, int move) {
    return paidFor(Answers.ask(() -> variant.allows(state, cellAt(move))));
  }

  public boolean allows(Board board, int move, int side) {
    Cell cell = cellAt(move);
    return board.isEmpty(cell)
        && paidFor(Answers.ask(() -> variant.allows(board, cell, markOf(side))));
  }

  /** At least one, and all unless the time has run out. */
  public CellMask legalMoves(InProgress state) {
    pay(1 + size / CELLS_PER_STEP / CELLS_PER_STEP);
    if (!listsSlowly
        || !(Answers.ask(() -> variant.legalMoves(state)) instanceof AllowedCells all)) {
      return (CellMask) state.legalMoves();
    }
    long began = System.nanoTime();
    CellMask candidates = all.candidates();
    long[] words = new long[candidates.board().words()];
    boolean any = false;
    for (int move : CellOrder.of(state, rule.misere())) {
      if (candidates.has(move) && !(any && meter.isExhausted()) && allows(state, move)) {
        words[move / Long.SIZE] |= 1L << move;
        any = true;
      }
    }
    listsSlowly = System.nanoTime() - began > SLOW_LIST_NANOS;
    return CellMask.of(candidates.board(), words);
  }

  /** What the rules read besides the board and the turn. */
  public long keyOf(InProgress state) {
    return Answers.ask(() -> variant.key(state));
  }

  /** The verdict on a board that a search made up, so it belongs inside {@link #suppose}. */
  public Optional<Mark> winner(Board board, @Nullable Cell lastMove) {
    pay(verdictSteps);
    return Answers.fromRules(
        lastMove == null ? variant.winner(board) : variant.winnerAfter(board, lastMove));
  }

  /**
   * Asks about a board that no game may reach. Some rules throw on those, and are not asked again;
   * if that was a real fault, it will show on a real board.
   */
  public <T> T suppose(Supplier<T> question, T otherwise) {
    try {
      return refusesSuppositions ? otherwise : question.get();
    } catch (CancellationException interrupted) {
      throw interrupted;
    } catch (RuntimeException | AssertionError refusal) {
      refusesSuppositions = true;
      return otherwise;
    }
  }

  /** A game that starts on a made-up board, or empty if the rules refuse it or it is over. */
  public Optional<InProgress> startAt(Board board, Mark turn) {
    pay(verdictSteps);
    Optional<GameState> start =
        suppose(() -> Optional.of(new Game(board, rule.rules(), turn).state()), Optional.empty());
    return start.filter(InProgress.class::isInstance).map(InProgress.class::cast);
  }

  /** An allowed move is paid for by the verdict that follows it. */
  private boolean paidFor(boolean allowed) {
    if (!allowed || listsSlowly) {
      pay(allowed ? 0 : 1);
    }
    return allowed;
  }

  private void pay(int steps) {
    if (builtIn) {
      meter.trySpend(steps);
    } else {
      meter.trySpendSlowly(steps);
    }
  }
}
