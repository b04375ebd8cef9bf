package io.github.gridgames.minesweeper.solver.internal.proof;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.minesweeper.solver.Reason;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import java.util.List;

/**
 * A sure step, and what proves it.
 *
 * @param cell the covered cell
 * @param mine what it holds
 * @param clues the open cells that prove it, in ascending order
 * @param usesTotal whether the proof needs the mine total too
 */
public record Proof(int cell, boolean mine, List<Integer> clues, boolean usesTotal) {
  public Proof {
    clues = clues.stream().sorted().collect(toList());
  }

  public Reason reason() {
    if (usesTotal) {
      return Reason.MINE_TOTAL;
    }
    return switch (clues.size()) {
      case 1 -> Reason.ONE_NUMBER;
      case 2 -> Reason.TWO_NUMBERS;
      default -> Reason.SEVERAL_NUMBERS;
    };
  }

  /** Of two clues, the one that touches the cell. Both never do, as one of them would be enough. */
  public int nearClue(IndexedGrid grid) {
    return clues.get(grid.areNeighbors(clues.get(0), cell) ? 0 : 1);
  }

  /** Of two clues, the one that does not touch the cell. */
  public int farClue(IndexedGrid grid) {
    return clues.get(grid.areNeighbors(clues.get(0), cell) ? 1 : 0);
  }
}
