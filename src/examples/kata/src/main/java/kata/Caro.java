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
  private static final List<Cell> DIRECTIONS =
      List.of(new Cell(0, 1), new Cell(1, 0), new Cell(1, 1), new Cell(1, -1));

  @Override
  public Board startingBoard() {
    return new Board(15);
  }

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
    for (Cell step : DIRECTIONS) {
      int length = 1;
      Cell before = cell.plus(-step.row(), -step.col());
      for (; board.holds(before, mark); length++) {
        before = before.plus(-step.row(), -step.col());
      }
      Cell after = cell.plus(step.row(), step.col());
      for (; board.holds(after, mark); length++) {
        after = after.plus(step.row(), step.col());
      }
      boolean blocked = board.holds(before, mark.opponent()) && board.holds(after, mark.opponent());
      if (length == 5 && !blocked) {
        return true;
      }
    }
    return false;
  }
}
