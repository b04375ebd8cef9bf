package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.LinePatterns.HALVES;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.LinePatterns.REACH;

import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Fits a {@link Network} to examples, from random weights. */
final class NetworkFit {
  private static final int BATCH = 512;
  private static final float RATE = 0.011f;
  private static final float FLOOR = 0.1f;
  private static final float DECAY = 0.3f;

  /** Adam's first steps are too long, as it has not yet seen how large the gradients are. */
  private static final int WARM_UP_BATCHES = 200;

  /** A pattern shares weights with those of the same shapes, and those with a half the same. */
  private static final int FIRST_HALF = 1 << (2 * Shapes.BITS);

  private static final int FIRST_PATTERN = FIRST_HALF + HALVES;

  private final Random random = new Random(1);
  private final Parameters patterns;
  private final Parameters heads;
  private final Backpropagation network;

  NetworkFit() {
    int[] shapes = shapesOfPatterns();
    patterns =
        new Parameters(
            LinePatterns.COUNT,
            Network.CHANNELS,
            pattern -> partsOf(pattern, shapes[pattern]),
            FIRST_PATTERN,
            Network.FEATURE_SCALE,
            Byte.MAX_VALUE);
    heads =
        new Parameters(
            Head.COUNT,
            Head.WEIGHTS,
            head -> new int[] {0, 1 + head % 2, 3 + head / 2},
            1,
            1 << Head.SCALE_BITS,
            4 << Head.SCALE_BITS);
    for (int i = 0; i < FIRST_HALF * Network.CHANNELS; i++) {
      patterns.add(i / Network.CHANNELS, i % Network.CHANNELS, 0.1 * random.nextGaussian());
    }
    for (int i = 0; i < Head.BY_OFFSET; i++) {
      heads.add(0, i, (i < Head.TO_URGENCY ? 0.1 : 0.03) * random.nextGaussian());
    }
    network = new Backpropagation(patterns, heads);
    refresh();
  }

  private static int[] partsOf(int pattern, int shapes) {
    int low = Math.min(pattern / HALVES, pattern % HALVES);
    int high = Math.max(pattern / HALVES, pattern % HALVES);
    return new int[] {
      shapes, FIRST_HALF + low, FIRST_HALF + high, FIRST_PATTERN + high * (high + 1) / 2 + low
    };
  }

  /**
   * Tries every line of empty cells, marks and walls; those with a gap in a wall have no number.
   */
  private static int[] shapesOfPatterns() {
    Shapes shapes = new Shapes(new LineRule(REACH + 1, false, false, false), 1 << 10);
    int[] found = new int[LinePatterns.COUNT];
    for (int behind = 0; behind <= REACH; behind++) {
      for (int ahead = 0; ahead <= REACH; ahead++) {
        long walls =
            ((1L << (2 * REACH + 1)) - (2L << (REACH + ahead))) | ((1L << (REACH - behind)) - 1);
        fill(
            shapes,
            found,
            LinePatterns.blank(behind, ahead),
            walls | (walls << Integer.SIZE),
            -behind,
            ahead);
      }
    }
    return found;
  }

  /** A line has X's bits in its lower half, and O's in its upper. */
  private static void fill(Shapes shapes, int[] found, int pattern, long line, int from, int to) {
    found[pattern] = shapes.of((int) line, (int) (line >>> Integer.SIZE));
    for (int distance = from; distance <= to; distance++) {
      for (int side = 0; side < 2 && distance != 0; side++) {
        long mark = 1L << (side * Integer.SIZE + REACH + distance);
        fill(
            shapes,
            found,
            pattern + LinePatterns.markAt(distance, side),
            line | mark,
            distance + 1,
            to);
      }
    }
  }

  /** The rate falls in a straight line to 0. */
  void fit(List<Example> examples, List<Example> heldOut, int epochs) {
    List<Example> order = new ArrayList<>(examples);
    int batches = order.size() / BATCH;
    for (int epoch = 0; epoch < epochs; epoch++) {
      Collections.shuffle(order, random);
      for (int batch = 0; batch < batches; batch++) {
        order.subList(batch * BATCH, (batch + 1) * BATCH).forEach(network::learn);
        network.endBatch();
        float done = epoch * batches + batch + 1;
        float rate = RATE * Math.min(1, done / WARM_UP_BATCHES) * (1 - done / (epochs * batches));
        patterns.step(rate, FLOOR, DECAY);
        heads.step(rate, FLOOR, DECAY);
        refresh();
      }
      System.out.printf(
          "epoch %d: learned from %s; held out %s%n",
          epoch + 1,
          errors(examples.subList(Math.max(0, examples.size() - heldOut.size()), examples.size())),
          errors(heldOut));
    }
  }

  /** A cell with no mark in reach must have no feature, so that a board's size does not count. */
  private void refresh() {
    for (int behind = 0; behind <= REACH; behind++) {
      for (int ahead = 0; ahead <= behind; ahead++) {
        patterns.keepNegative(LinePatterns.blank(behind, ahead));
      }
    }
    patterns.refresh();
    heads.refresh();
    network.beginBatch();
  }

  private String errors(List<Example> examples) {
    double estimate = 0;
    double order = 0;
    for (Example example : examples) {
      network.forward(example);
      estimate += network.estimateError();
      order += network.orderError();
    }
    return "estimate %.5f, order %.4f"
        .formatted(estimate / examples.size(), order / examples.size());
  }

  /** As {@link Network} reads them. */
  byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(Network.BYTES);
    for (int i = 0; i < LinePatterns.COUNT * Network.CHANNELS; i++) {
      bytes.put((byte) patterns.shipped(i / Network.CHANNELS, i % Network.CHANNELS));
    }
    for (int i = 0; i < Head.COUNT * Head.WEIGHTS; i++) {
      bytes.putShort((short) heads.shipped(i / Head.WEIGHTS, i % Head.WEIGHTS));
    }
    return bytes.array();
  }
}
