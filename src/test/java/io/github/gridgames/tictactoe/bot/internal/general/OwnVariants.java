package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.variant.Connect6;
import java.util.List;
import java.util.Optional;

/** Variants that the library does not have, and for which nothing in the search was chosen. */
final class OwnVariants {
  private static final int[][] SIDES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  /** A mark turns the other side's marks beside it. Most marks win once the board is full. */
  static final Variant TURNING =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          int lead = board.cellsOf(Mark.X).size() - board.cellsOf(Mark.O).size();
          return board.isFull() && lead != 0
              ? Optional.of(lead > 0 ? Mark.X : Mark.O)
              : Optional.empty();
        }

        @Override
        public Board boardAfter(InProgress state, Cell cell) {
          Board board = state.board().place(cell, state.turn());
          for (int[] side : SIDES) {
            Cell next = new Cell(cell.row() + side[0], cell.col() + side[1]);
            if (board.cellsOf(state.turn().opponent()).contains(next)) {
              board = board.without(next).place(next, state.turn());
            }
          }
          return board;
        }
      };

  /** Three in a row with three marks each: whoever has all out lifts one, and puts it elsewhere. */
  static final Variant MOVING =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(3).winner(board);
        }

        @Override
        public boolean allows(InProgress state, Cell cell) {
          List<Cell> own = state.board().cellsOf(state.turn());
          return own.size() == 3
              ? own.contains(cell)
              : state.board().markAt(cell).isEmpty() && !state.lastMove().equals(Optional.of(cell));
        }

        @Override
        public Board boardAfter(InProgress state, Cell cell) {
          return state.board().markAt(cell).isPresent()
              ? state.board().without(cell)
              : state.board().place(cell, state.turn());
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          return after.markAt(cell).isEmpty() ? state.turn() : state.turn().opponent();
        }
      };

  /** Seven in a row, with three marks a turn after X's first one. */
  static final Variant THREE_A_TURN =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(7).winner(board);
        }

        @Override
        public Optional<Mark> winnerAfter(Board board, Cell move) {
          return new KInARow(7).winnerAfter(board, move);
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          int marks = after.cellsOf(Mark.X).size() + after.cellsOf(Mark.O).size();
          return marks % 3 == 1 ? state.turn().opponent() : state.turn();
        }
      };

  /** Four in a row, where each move shares a row or a column with the one before. */
  static final Variant FOLLOWING =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(4).winner(board);
        }

        @Override
        public boolean allows(InProgress state, Cell cell) {
          Cell last = state.lastMove().orElse(cell);
          return Variant.super.allows(state, cell)
              && (last.row() == cell.row() || last.col() == cell.col());
        }
      };

  /** Connect6 for a search that can learn no sets, as a board alone never shows the winner. */
  static final Variant SECRET_SIX =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return Optional.empty();
        }

        @Override
        public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
          return new Connect6().winnerAfter(after, cell);
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          return new Connect6().turnAfter(state, cell, after);
        }
      };

  /** A move adds a mark or takes any away, and nothing ever wins. */
  static final Variant ENDLESS =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return Optional.empty();
        }

        @Override
        public boolean allows(InProgress state, Cell cell) {
          return true;
        }

        @Override
        public Board boardAfter(InProgress state, Cell cell) {
          Board board = state.board();
          return board.markAt(cell).isEmpty()
              ? board.place(cell, state.turn())
              : board.without(cell);
        }
      };

  /** Four in a row, but whoever begins never gives up the turn. */
  static final Variant SOLO =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(4).winner(board);
        }

        @Override
        public Mark turnAfter(InProgress state, Cell cell, Board after) {
          return state.turn();
        }
      };

  /** Three in a row, without the game's first two marks. So one board has many futures. */
  static final Variant LATE_MARKS =
      new Variant() {
        @Override
        public Optional<Mark> winner(Board board) {
          return new KInARow(3).winner(board);
        }

        @Override
        public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
          List<Cell> moves = state.moves();
          return moves.size() < 2
              ? Optional.empty()
              : winner(after.without(moves.get(0)).without(moves.get(1)));
        }
      };

  private OwnVariants() {}
}
