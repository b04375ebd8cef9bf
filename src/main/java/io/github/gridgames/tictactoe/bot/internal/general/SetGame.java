package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.MeteredRules.markOf;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import java.util.function.Supplier;

/**
 * The line that a search by sets is playing out. The sets say where to look; whether a move is
 * allowed, and whether it wins, is always asked of the rules. Cells are those of the {@link Patch}.
 * Not thread-safe.
 */
final class SetGame {
  static final int NO_CELL = -1;
  static final int MAX_PLY = 60;

  /** A move that threatens to win in two cells, so that a block in either comes too late. */
  record Fork(int move, int first, int second) {
    boolean exists() {
      return move != NO_CELL;
    }

    boolean has(int cell) {
      return cell == move || cell == first || cell == second;
    }
  }

  private static final Fork NO_FORK = new Fork(NO_CELL, NO_CELL, NO_CELL);
  private static final int CELLS_PER_STEP = 64;
  private static final int SETS_PER_STEP = 16;

  private final MeteredRules rules;
  private final Patch patch;
  private final SetPosition position;
  private final Board[] boards = new Board[MAX_PLY + 1];
  private final int[] moves = new int[MAX_PLY];

  /** Whether the sets have the last word, as the rules refuse boards that no game reaches. */
  private final boolean trusting;

  private final int horizon;
  private int ply;
  private int side;
  private long key;

  /** It plays no more moves in a row than the horizon. */
  SetGame(MeteredRules rules, WinningSets sets, InProgress state, int horizon) {
    this.rules = rules;
    this.horizon = Math.min(MAX_PLY, horizon);
    patch = sets.patch();
    rules.meter().trySpend(sets.count() / SETS_PER_STEP);
    position = new SetPosition(sets, state.board());
    side = MeteredRules.sideOf(state.turn());
    key = rules.keyOf(state);
    trusting = sets.needFittingCounts();
    boards[0] = state.board();
  }

  static int stepsPerMove(Patch patch) {
    return 1 + patch.size() / CELLS_PER_STEP;
  }

  SetPosition position() {
    return position;
  }

  /** The side to move. */
  int side() {
    return side;
  }

  int ply() {
    return ply;
  }

  long key() {
    return key;
  }

  boolean isSpent() {
    return rules.isSpent();
  }

  /** Whether there is the budget and the room for a move and its reply. */
  boolean canGoOn() {
    return ply + 2 <= horizon && !isSpent();
  }

  /** The patch's number for a cell of the whole board, or {@link #NO_CELL}. */
  int cellOf(int move) {
    return patch.cellOf(move);
  }

  int moveOf(int cell) {
    return rules.indexOf(patch.cellAt(cell));
  }

  boolean allows(int cell) {
    return !isSpent() && rules.allows(boards[ply], patch.cellAt(cell), markOf(side));
  }

  void play(int cell) {
    rules.meter().trySpend(stepsPerMove(patch));
    boards[ply + 1] = with(boards[ply], cell, side);
    moves[ply++] = cell;
    toggle(cell, side);
  }

  void undo() {
    toggle(moves[--ply], 1 - side);
  }

  boolean canWinNow() {
    return completion(boards[ply], side) != NO_CELL;
  }

  /** The cell that the side to move must take so as not to lose at once, or {@link #NO_CELL}. */
  int neededBlock() {
    int threat = completion(boards[ply], 1 - side);
    if (threat == NO_CELL) {
      return NO_CELL;
    }
    // Of two threats, a block of the second may stop both, as under Caro.
    int second = completion(with(boards[ply], threat, side), 1 - side);
    return second == NO_CELL ? threat : second;
  }

  /** A fork that a side could make now, if one {@link Fork#exists}. */
  Fork fork(int owner) {
    int[] gaps = position.gaps(owner, 2);
    for (int i = 0; i < gaps.length; i++) {
      for (int j = i + 1; j < gaps.length; j++) {
        if (gaps[i] == gaps[j] && gaps[i ^ 1] != gaps[j ^ 1]) {
          Fork fork = new Fork(gaps[i], gaps[i ^ 1], gaps[j ^ 1]);
          if (holds(fork, owner)) {
            return fork;
          }
        }
      }
    }
    return NO_FORK;
  }

  private boolean holds(Fork fork, int owner) {
    if (!allows(boards[ply], fork.move(), owner)) {
      return false;
    }
    Board forked = with(boards[ply], fork.move(), owner);
    return wins(with(forked, fork.first(), 1 - owner), fork.second(), owner)
        && wins(with(forked, fork.second(), 1 - owner), fork.first(), owner);
  }

  private int completion(Board board, int owner) {
    for (int cell : position.gaps(owner, 1)) {
      if (wins(board, cell, owner)) {
        return cell;
      }
    }
    return NO_CELL;
  }

  private boolean wins(Board board, int cell, int owner) {
    Supplier<Boolean> verdict =
        () ->
            rules.winner(with(board, cell, owner), patch.cellAt(cell)).orElse(null)
                == markOf(owner);
    return allows(board, cell, owner) && (trusting || rules.suppose(verdict, true));
  }

  /** Once the budget is spent the rules are left alone, as no result counts any more. */
  private boolean allows(Board board, int cell, int owner) {
    Cell place = patch.cellAt(cell);
    return !isSpent()
        && board.markAt(place).isEmpty()
        && (trusting || rules.suppose(() -> rules.allows(board, place, markOf(owner)), true));
  }

  private Board with(Board board, int cell, int owner) {
    return board.place(patch.cellAt(cell), markOf(owner));
  }

  private void toggle(int cell, int owner) {
    position.toggle(cell, owner);
    key ^= Zobrist.ofMove(moveOf(cell), owner);
    side = 1 - side;
  }
}
