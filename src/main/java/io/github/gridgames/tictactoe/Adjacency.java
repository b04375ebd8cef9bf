package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.stream.Stream;

/** Which cells touch each other, for {@link Board#neighbors} and {@link Board#group}. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum Adjacency {
  /** The four that share a side, as in Go. */
  SIDES(".X.", "X.X", ".X."),
  /** The sides, and the cells to the upper right and the lower left: the six of Hex. */
  HEX(".XX", "X.X", "XX."),
  /** The eight that share a side or a corner, as in Reversi. */
  AROUND("XXX", "X.X", "XXX");

  private final List<Cell> steps;

  /** The rows draw the cells that touch the middle one. */
  Adjacency(String... rows) {
    Stream<Cell> drawn =
        Board.CLASSIC.emptyCells().stream()
            .filter(cell -> rows[cell.row()].charAt(cell.col()) == 'X');
    steps = List.of(drawn.map(cell -> cell.plus(-1, -1)).toArray(Cell[]::new));
  }

  /** {@return the rows and columns from a cell to each that touches it, for {@link Cell#plus}} */
  public List<Cell> steps() {
    return steps;
  }
}
