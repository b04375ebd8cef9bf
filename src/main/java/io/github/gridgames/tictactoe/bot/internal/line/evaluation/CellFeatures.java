package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.LinePatterns.REACH;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network.WORDS;
import static io.github.gridgames.tictactoe.bot.internal.line.position.Position.DIRECTIONS;

import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import java.util.Arrays;

/**
 * Each empty cell's patterns, and the sum of their vectors in a {@link Network}. A taken cell's may
 * go stale, as marks are lifted in the reverse order of their placing. Not thread-safe.
 */
final class CellFeatures {
  /** The cells on a cell's four lines, whose patterns a mark in it changes. */
  private static final int NEIGHBORS = DIRECTIONS * 2 * REACH;

  private final long[] vectors;
  private final boolean[] empty;

  /** For each cell and direction, where its pattern's vector starts. */
  private final int[] patterns;

  /** {@link Network#WORDS} for each cell, with {@link Lanes#BIAS}. */
  private final long[] totals;

  /** For each neighbor: how far it is in the grid, and what each side's mark adds to its start. */
  private final int[] offsets = new int[NEIGHBORS];

  private final int[] additions = new int[2 * NEIGHBORS];
  private final long[] change = new long[WORDS];

  /** A blank board, on which no cell has any feature. */
  CellFeatures(Network network, PaddedGrid grid) {
    vectors = network.vectors();
    empty = new boolean[grid.size()];
    patterns = new int[grid.size() * DIRECTIONS];
    totals = new long[grid.size() * WORDS];
    for (int row = 0; row < grid.rows(); row++) {
      Arrays.fill(empty, grid.indexOf(row, 0), grid.indexOf(row, grid.cols()), true);
    }
    for (int i = 0; i < NEIGHBORS; i++) {
      int place = i % (2 * REACH);
      int distance = place < REACH ? place - REACH : place - REACH + 1;
      offsets[i] = -distance * grid.step(i / (2 * REACH));
      additions[i] = LinePatterns.markAt(distance, 0) * WORDS;
      additions[NEIGHBORS + i] = LinePatterns.markAt(distance, 1) * WORDS;
    }
    Arrays.fill(totals, Lanes.BIAS);
    for (int cell = grid.first(); cell <= grid.last(); cell++) {
      for (int direction = 0; direction < DIRECTIONS && empty[cell]; direction++) {
        int step = grid.step(direction);
        int start = LinePatterns.blank(room(cell, -step), room(cell, step)) * WORDS;
        patterns[cell * DIRECTIONS + direction] = start;
        for (int word = 0; word < WORDS; word++) {
          totals[cell * WORDS + word] += vectors[start + word];
        }
      }
    }
  }

  private int room(int cell, int step) {
    int room = 0;
    while (room < REACH && empty[cell + (room + 1) * step]) {
      room++;
    }
    return room;
  }

  void place(int cell, int side) {
    empty[cell] = false;
    shift(cell, side, 1);
  }

  void lift(int cell, int side) {
    shift(cell, side, -1);
    empty[cell] = true;
  }

  private void shift(int cell, int side, int sign) {
    for (int i = 0; i < NEIGHBORS; i++) {
      int other = cell + offsets[i];
      if (empty[other]) {
        int line = other * DIRECTIONS + i / (2 * REACH);
        int before = patterns[line];
        int after = before + sign * additions[side * NEIGHBORS + i];
        patterns[line] = after;
        for (int word = 0; word < WORDS; word++) {
          totals[other * WORDS + word] += vectors[after + word] - vectors[before + word];
        }
      }
    }
  }

  /**
   * Gives the board's sums of features as they would be after a move, which is not placed: most
   * positions are only estimated, and so need no undoing.
   */
  void sumsAfter(int cell, int side, int[] sumsBefore, int[] sums) {
    for (int word = 0; word < WORDS; word++) {
      change[word] = -features(cell, word);
    }
    for (int i = 0; i < NEIGHBORS; i++) {
      int other = cell + offsets[i];
      if (empty[other]) {
        int before = patterns[other * DIRECTIONS + i / (2 * REACH)];
        int after = before + additions[side * NEIGHBORS + i];
        for (int word = 0; word < WORDS; word++) {
          long total = totals[other * WORDS + word];
          change[word] +=
              Lanes.rectified(total + vectors[after + word] - vectors[before + word])
                  - Lanes.rectified(total);
        }
      }
    }
    for (int i = 0; i < WORDS * Lanes.COUNT; i++) {
      sums[i] = sumsBefore[i] + Lanes.get(change[i / Lanes.COUNT], i % Lanes.COUNT);
    }
  }

  /** Four of an empty cell's features, as {@link Lanes}; X's come first. */
  long features(int cell, int word) {
    return Lanes.rectified(totals[cell * WORDS + word]);
  }
}
