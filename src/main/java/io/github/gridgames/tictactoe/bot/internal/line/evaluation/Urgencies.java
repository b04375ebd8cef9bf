package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.PaddedGrid;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;

/**
 * The {@link Network}'s move order: a weighted sum of a cell's first features, and a bonus for
 * where it lies from the last two moves. Not thread-safe.
 */
final class Urgencies {
  private static final int SIDE_WORDS = Head.URGENCY_CHANNELS / Lanes.COUNT;
  private static final int MOVES_BACK = 2;

  private final Position position;
  private final CellFeatures cells;

  /**
   * The weights of a word's even lanes, then of its odd ones. Each pair is in reverse, so that the
   * upper half of its product with two features is their weighted sum.
   */
  private final long[] weights = new long[2 * 2 * SIDE_WORDS];

  /** The cells, numbered in rows so wide that the difference of two tells their offset. */
  private final int[] places;

  private final byte[] offsets;

  /** The places of the last moves, and what each offset from them is worth. */
  private final int[] lastPlaces = new int[MOVES_BACK];

  private final int[] bonuses = new int[MOVES_BACK * Head.OFFSETS];

  Urgencies(Position position, CellFeatures cells) {
    this.position = position;
    this.cells = cells;
    PaddedGrid grid = position.grid();
    int width = 2 * grid.cols();
    places = new int[grid.size()];
    offsets = new byte[grid.rows() * width];
    for (int row = 0; row < grid.rows(); row++) {
      for (int col = 0; col < grid.cols(); col++) {
        places[grid.indexOf(row, col)] = row * width + col;
        offsets[row * width + col] = (byte) Head.offsetOf(row, col);
        offsets[Math.abs(row * width - col)] = (byte) Head.offsetOf(row, col);
      }
    }
  }

  /** For the position as it is now. */
  void prepare(Head head, int[] values) {
    for (int i = 0; i < weights.length; i++) {
      int word = i / 2;
      int seenByMover = (word + position.side() * SIDE_WORDS) % (2 * SIDE_WORDS);
      int channel = seenByMover * Lanes.COUNT + i % 2;
      weights[i] =
          ((long) head.urgencyWeight(values, channel) << Integer.SIZE)
              + head.urgencyWeight(values, channel + 2);
    }
    for (int back = 0; back < MOVES_BACK; back++) {
      int ply = position.ply() - 1 - back;
      boolean known = ply >= 0 && position.move(ply) != Position.PASS;
      lastPlaces[back] = known ? places[position.move(ply)] : 0;
      for (int offset = 0; offset < Head.OFFSETS; offset++) {
        bonuses[back * Head.OFFSETS + offset] = known ? head.urgencyAt(offset, back) : 0;
      }
    }
  }

  int of(int cell) {
    long sum = 0;
    for (int word = 0; word < SIDE_WORDS; word++) {
      sum += weighted(cells.features(cell, word), word);
      sum += weighted(cells.features(cell, Network.SIDE_WORDS + word), SIDE_WORDS + word);
    }
    int total = (int) (sum >> Integer.SIZE) / Network.FEATURE_SCALE;
    for (int back = 0; back < MOVES_BACK; back++) {
      total += bonuses[back * Head.OFFSETS + offsets[Math.abs(places[cell] - lastPlaces[back])]];
    }
    return (total * Evaluation.URGENCY_SCALE) >> Head.SCALE_BITS;
  }

  private long weighted(long features, int word) {
    return (features & Lanes.EVEN) * weights[2 * word]
        + ((features >>> Lanes.BITS) & Lanes.EVEN) * weights[2 * word + 1];
  }
}
