package io.github.gridgames.minesweeper.solver.internal.guess;

import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.List;

/** Keeps the few cells with the highest scores; among equals, the first offered. */
final class Shortlist {
  private final int[] cells;
  private final double[] scores;
  private int size;

  Shortlist(int capacity) {
    cells = new int[capacity + 1];
    scores = new double[capacity + 1];
  }

  void offer(int cell, double score) {
    int at = size;
    for (; at > 0 && scores[at - 1] < score; at--) {
      cells[at] = cells[at - 1];
      scores[at] = scores[at - 1];
    }
    cells[at] = cell;
    scores[at] = score;
    size = Math.min(size + 1, cells.length - 1);
  }

  /** Whether a cell with this score would be kept. */
  boolean admits(double score) {
    return size < cells.length - 1 || score > scores[size - 1];
  }

  List<Integer> cells() {
    return Arrays.stream(cells, 0, size).boxed().collect(toList());
  }
}
