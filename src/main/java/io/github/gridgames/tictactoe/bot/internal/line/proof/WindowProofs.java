package io.github.gridgames.tictactoe.bot.internal.line.proof;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Puts a position with at most 64 empty cells to the {@link MakerBreakerSearch}, as far as that is
 * sound for the rule. Each empty cell is a bit, and each stretch of k cells that a side can still
 * fill is a window: the set of bits that it lacks. Not thread-safe.
 */
public final class WindowProofs {
  private static final long[] NO_WINDOWS = {};

  private final Position position;
  private final ProofTable table;
  private final Meter meter;

  /** The cell of each bit. */
  private final IntList empty = new IntList();

  /** Each turn or reflection that leaves the board as it is, as where it takes each bit. */
  private final List<int[]> symmetries = new ArrayList<>();

  /** The position must be that of the board. */
  WindowProofs(Position position, Board board, ProofTable table, Meter meter) {
    this.position = position;
    this.table = table;
    this.meter = meter;
    List<Cell> cells = board.emptyCells();
    for (Cell cell : cells) {
      empty.add(position.grid().indexOf(cell));
    }
    for (Symmetry symmetry : Symmetry.of(board)) {
      symmetries.add(
          cells.stream().mapToInt(cell -> cells.indexOf(symmetry.apply(cell, board))).toArray());
    }
  }

  /** Whether its empty cells fit the bits, and may be filled in any order. */
  public static boolean takes(Position position) {
    return position.emptyCount() <= Long.SIZE && !position.rule().gravity();
  }

  /** A draw, a win or a loss of unknown length, or {@link Tactics#UNDECIDED} if it cannot say. */
  int outcome() {
    LineRule rule = position.rule();
    // With no room for a longer line, exactly k is the same game as k or more.
    boolean noOverlines = rule.k() == Math.max(position.grid().rows(), position.grid().cols());
    if (!rule.renju() && (!rule.exact() || noOverlines)) {
      if (canWin(position.side())) {
        return Scores.SOME_WIN;
      }
      return canWin(1 - position.side()) ? -Scores.SOME_WIN : Scores.DRAW;
    }
    // Black's block may be a foul, so at renju only a side with no window left surely cannot win.
    boolean whiteFills =
        rule.renju() ? windowsOf(Position.O).length > 0 : canFill(Position.O, NO_WINDOWS);
    return whiteFills || canFill(Position.X, NO_WINDOWS) ? Tactics.UNDECIDED : Scores.DRAW;
  }

  /** Most draws hold even if the defender only ever blocks, which is far cheaper to prove. */
  private boolean canWin(int side) {
    return canFill(side, NO_WINDOWS) && canFill(side, windowsOf(1 - side));
  }

  /** Whether a side fills one of its windows before the defender fills one of these. */
  private boolean canFill(int side, long[] defender) {
    return new MakerBreakerSearch(windowsOf(side), defender, symmetries, table, meter)
        .attackerWins(side == position.side());
  }

  /** A window without an empty cell would be a line, so all of them pass through one. */
  private long[] windowsOf(int side) {
    LongStream.Builder windows = LongStream.builder();
    for (int cell : empty.toArray()) {
      for (int direction = 0; direction < Position.DIRECTIONS; direction++) {
        int step = position.grid().step(direction);
        for (int behind = position.rule().k() - 1; behind >= 0; behind--) {
          windows.add(windowFrom(cell - behind * step, step, side));
        }
      }
    }
    return windows.build().filter(window -> window != 0).distinct().toArray();
  }

  /** Gives 0 if the edge or a mark of the other side is in the way. */
  private long windowFrom(int first, int step, int side) {
    long window = 0;
    for (int i = 0, cell = first; i < position.rule().k(); i++, cell += step) {
      if (position.isEmpty(cell)) {
        window |= 1L << empty.indexOf(cell);
      } else if (!position.holds(cell, side)) {
        return 0;
      }
    }
    return window;
  }
}
