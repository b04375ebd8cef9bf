package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Exactly five in a row wins, unless the opponent holds both ends. The edge does not block. */
final class Caro implements WinStrategy {
  private record Step(int down, int right) {
    Cell from(Cell cell, int times) {
      return new Cell(cell.row() + times * down, cell.col() + times * right);
    }
  }

  private static final List<Step> DIRECTIONS =
      List.of(new Step(0, 1), new Step(1, 0), new Step(1, 1), new Step(1, -1));

  @Override
  public Optional<Mark> winner(Board board) {
    return line(board).stream().findFirst().flatMap(board::markAt);
  }

  @Override
  public List<Cell> line(Board board) {
    return Stream.of(Mark.values())
        .flatMap(mark -> board.cellsOf(mark).stream())
        .filter(cell -> isInAFive(board, cell))
        .toList();
  }

  /** Only for speed: a new five must hold the new mark. Bots ask this of every move they try. */
  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return isInAFive(board, move) ? board.markAt(move) : Optional.empty();
  }

  private static boolean isInAFive(Board board, Cell cell) {
    Mark mark = board.markAt(cell).orElseThrow();
    for (Step step : DIRECTIONS) {
      int before = -1;
      while (holds(board, step.from(cell, before), mark)) {
        before--;
      }
      int after = 1;
      while (holds(board, step.from(cell, after), mark)) {
        after++;
      }
      boolean blocked =
          holds(board, step.from(cell, before), mark.opponent())
              && holds(board, step.from(cell, after), mark.opponent());
      if (after - before - 1 == 5 && !blocked) {
        return true;
      }
    }
    return false;
  }

  private static boolean holds(Board board, Cell cell, Mark mark) {
    return board.contains(cell) && board.markAt(cell).equals(Optional.of(mark));
  }
}
