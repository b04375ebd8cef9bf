package io.github.gridgames.support;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.MovingMarks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Well-known games that the library does not have, written as a user would write them. */
public final class OwnGames {
  /** X joins the top to the bottom, and O the left to the right. */
  public static final WinStrategy HEX =
      board -> Stream.of(Mark.values()).filter(mark -> joins(board, mark)).findFirst();

  private OwnGames() {}

  private static boolean joins(Board board, Mark mark) {
    ToIntFunction<Cell> progress = mark == Mark.X ? Cell::row : Cell::col;
    return board.cellsOf(mark).stream()
        .filter(cell -> progress.applyAsInt(cell) == 0)
        .flatMap(cell -> board.group(cell, Adjacency.HEX).stream())
        .anyMatch(cell -> progress.applyAsInt(cell) == board.rows() - 1);
  }

  /** Three men's morris: three marks each, which then move to any empty cell. */
  public record Morris() implements MovingMarks {
    @Override
    public Optional<Mark> winner(Board board) {
      return new ThreeInARow().winner(board);
    }

    @Override
    public boolean mayPlace(Board board, Cell cell, Mark mark) {
      return board.count(mark) < 3;
    }

    @Override
    public List<Cell> targets(Board board, Cell from, Mark mark) {
      return board.count(mark) < 3 ? List.of() : board.emptyCells();
    }
  }

  /** Reversi on an even side. */
  public record Reversi(int side) implements Variant {
    @Override
    public Board startingBoard() {
      Cell first = new Cell(side / 2 - 1, side / 2 - 1);
      Board noughts = new Board(side).place(first, Mark.O).place(first.plus(1, 1), Mark.O);
      return noughts.place(first.plus(0, 1), Mark.X).place(first.plus(1, 0), Mark.X);
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      for (Cell step : Adjacency.AROUND.steps()) {
        if (!board.flanked(cell, step, mark).isEmpty()) {
          return true;
        }
      }
      return false;
    }

    @Override
    public String whyForbidden(Board board, Cell cell, Mark mark) {
      return "it turns nothing";
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      Board board = state.board().place(cell, state.turn());
      for (Cell step : Adjacency.AROUND.steps()) {
        for (Cell turned : board.flanked(cell, step, state.turn())) {
          board = board.with(turned, state.turn());
        }
      }
      return board;
    }

    @Override
    public Optional<Mark> winner(Board board) {
      return Optional.empty();
    }

    @Override
    public boolean passesWhenStuck() {
      return true;
    }

    @Override
    public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
      return board.leader();
    }

    @Override
    public long key(InProgress state) {
      return 0;
    }
  }

  /** Breakthrough: X walks up and O down, taking diagonally. A player who cannot move loses. */
  public record Breakthrough(Board startingBoard) implements MovingMarks {
    @Override
    public List<Cell> targets(Board board, Cell from, Mark mark) {
      Cell ahead = from.plus(mark == Mark.X ? -1 : 1, 0);
      List<Cell> targets = new ArrayList<>(List.of(ahead.plus(0, -1), ahead, ahead.plus(0, 1)));
      targets.removeIf(
          to -> !board.isEmpty(to) && (to.equals(ahead) || !board.holds(to, mark.opponent())));
      return targets;
    }

    @Override
    public Optional<Mark> winner(Board board) {
      for (int col = 0; col < board.cols(); col++) {
        if (board.holds(new Cell(0, col), Mark.X)) {
          return Optional.of(Mark.X);
        } else if (board.holds(new Cell(board.rows() - 1, col), Mark.O)) {
          return Optional.of(Mark.O);
        }
      }
      return Optional.empty();
    }

    @Override
    public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
      return Optional.of(stuck.opponent());
    }
  }

  /** Go in which the first capture wins. Suicide is forbidden, and a player with no move loses. */
  public record CaptureGo(Board startingBoard) implements WinStrategy {
    @Override
    public Optional<Mark> winner(Board board) {
      return Stream.of(Mark.values())
          .filter(mark -> board.cellsOf(mark.opponent()).stream().anyMatch(c -> isTaken(board, c)))
          .findFirst();
    }

    @Override
    public Optional<Mark> winnerAfter(Board board, Cell move) {
      Mark mover = board.markAt(move).orElseThrow();
      for (Cell next : board.neighbors(move, Adjacency.SIDES)) {
        if (board.holds(next, mover.opponent()) && isTaken(board, next)) {
          return Optional.of(mover);
        }
      }
      return Optional.empty();
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      Board after = board.place(cell, mark);
      return !isTaken(after, cell) || winnerAfter(after, cell).isPresent();
    }

    @Override
    public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
      return Optional.of(stuck.opponent());
    }

    private static boolean isTaken(Board board, Cell stone) {
      for (Cell cell : board.group(stone, Adjacency.SIDES)) {
        for (Cell next : board.neighbors(cell, Adjacency.SIDES)) {
          if (board.isEmpty(next)) {
            return false;
          }
        }
      }
      return true;
    }
  }

  /** Dots and boxes. Boxes have an odd row and column, and edges lie between them. */
  public record Boxes(int side) implements Variant {
    @Override
    public Board startingBoard() {
      return new Board(2 * side + 1);
    }

    @Override
    public boolean allows(Board board, Cell cell, Mark mark) {
      return cell.row() % 2 != cell.col() % 2;
    }

    @Override
    public Board boardAfter(InProgress state, Cell cell) {
      Board board = state.board().place(cell, state.turn());
      for (Cell next : board.neighbors(cell, Adjacency.SIDES)) {
        boolean closed = next.row() % 2 == 1;
        for (Cell edge : board.neighbors(next, Adjacency.SIDES)) {
          closed &= !board.isEmpty(edge);
        }
        board = closed ? board.place(next, state.turn()) : board;
      }
      return board;
    }

    @Override
    public Mark turnAfter(InProgress state, Cell cell, Board after) {
      return after.changesSince(state.board()).size() > 1 ? state.turn() : state.turn().opponent();
    }

    @Override
    public Optional<Mark> winner(Board board) {
      for (Mark mark : Mark.values()) {
        long boxes = board.cellsOf(mark).stream().filter(c -> c.row() * c.col() % 2 == 1).count();
        if (2 * boxes > side * side) {
          return Optional.of(mark);
        }
      }
      return Optional.empty();
    }

    @Override
    public long key(InProgress state) {
      return 0;
    }
  }
}
