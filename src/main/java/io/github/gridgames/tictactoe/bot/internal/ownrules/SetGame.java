package io.github.gridgames.tictactoe.bot.internal.ownrules;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;

/**
 * The line that a search by sets is playing out. The sets say where to look; whether a move is
 * allowed, and whether it wins, is always asked of the rules. Cells are those of the {@link
 * Region}. Not thread-safe.
 */
final class SetGame {
  static final int NO_CELL = -1;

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
  private static final int MAX_PLY = 60;
  private static final int CELLS_PER_STEP = 64;
  private static final int SETS_PER_STEP = 16;

  private final MeteredRules rules;
  private final Region region;
  private final SetPosition position;
  private final Board[] boards = new Board[MAX_PLY + 1];
  private final int[] moves = new int[MAX_PLY];
  private int ply;
  private int side;
  private long key;

  SetGame(MeteredRules rules, WinningSets sets, Board board, Mark turn) {
    this.rules = rules;
    region = sets.region();
    rules.meter().trySpend(sets.count() / SETS_PER_STEP);
    position = new SetPosition(sets, board);
    side = Position.sideOf(turn);
    boards[0] = board;
  }

  static int stepsPerMove(Region region) {
    return 1 + region.size() / CELLS_PER_STEP;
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
    return ply + 2 <= MAX_PLY && !isSpent();
  }

  /** The region's number for a cell of the whole board, or {@link #NO_CELL}. */
  int cellOf(int move) {
    return region.indexOf(move / region.boardCols(), move % region.boardCols());
  }

  boolean allows(int cell) {
    return allows(boards[ply], cell, side);
  }

  void play(int cell) {
    rules.meter().trySpend(stepsPerMove(region));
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
    return allows(board, cell, owner)
        && rules.winnerAfter(with(board, cell, owner), region.cellAt(cell)).orElse(null)
            == markOf(owner);
  }

  /** Once the budget is spent the rules are left alone, as no result counts any more. */
  private boolean allows(Board board, int cell, int owner) {
    return !isSpent() && rules.allows(board, region.cellAt(cell), markOf(owner));
  }

  private Board with(Board board, int cell, int owner) {
    return board.place(region.cellAt(cell), markOf(owner));
  }

  private void toggle(int cell, int owner) {
    position.toggle(cell, owner);
    key ^= Zobrist.ofMove(cell, owner);
    side = 1 - side;
  }

  private static Mark markOf(int side) {
    return side == Position.X ? Mark.X : Mark.O;
  }
}
