package kata;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Whoever fills a 2x2 block wins. */
final class Square implements WinStrategy {
  @Override
  public Board startingBoard() {
    return new Board(4);
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return line(board).stream().findFirst().flatMap(board::markAt);
  }

  @Override
  public List<Cell> line(Board board) {
    return Stream.of(Mark.values())
        .map(board::cellsOf)
        .flatMap(own -> own.stream().map(Square::blockFrom).filter(own::containsAll))
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  private static List<Cell> blockFrom(Cell corner) {
    return List.of(corner, corner.plus(0, 1), corner.plus(1, 0), corner.plus(1, 1));
  }
}
