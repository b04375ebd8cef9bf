package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import java.util.List;

/** Which cells touch each other, for {@link Board#neighbors} and {@link Board#group}. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
public enum Adjacency {
  /** The four that share a side, as in Go. */
  SIDES(new Cell(-1, 0), new Cell(0, -1), new Cell(0, 1), new Cell(1, 0)),
  /** The sides, and the cells to the upper right and the lower left: the six of Hex. */
  HEX(
      new Cell(-1, 0),
      new Cell(-1, 1),
      new Cell(0, -1),
      new Cell(0, 1),
      new Cell(1, -1),
      new Cell(1, 0)),
  /** The eight that share a side or a corner, as in Reversi. */
  AROUND(
      new Cell(-1, -1),
      new Cell(-1, 0),
      new Cell(-1, 1),
      new Cell(0, -1),
      new Cell(0, 1),
      new Cell(1, -1),
      new Cell(1, 0),
      new Cell(1, 1));

  private final List<Cell> steps;

  Adjacency(Cell... steps) {
    this.steps = List.of(steps);
  }

  /** {@return the rows and columns from a cell to each that touches it, for {@link Cell#plus}} */
  public List<Cell> steps() {
    return steps;
  }
}
