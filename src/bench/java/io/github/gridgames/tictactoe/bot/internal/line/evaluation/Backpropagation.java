package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Head.FIRST_UNITS;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Head.SUMS;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Head.URGENCY_CHANNELS;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.LinePatterns.REACH;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network.CHANNELS;
import static io.github.gridgames.tictactoe.bot.internal.line.evaluation.RecordedGame.SIZE;
import static io.github.gridgames.tictactoe.bot.internal.line.position.Position.DIRECTIONS;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The {@link Network} in floating point, forward and backward, for one {@link Example} at a time.
 * The mover is always seen as X.
 */
final class Backpropagation {
  /** What an error in the move order counts for, beside one in the estimate. */
  private static final float ORDER_WEIGHT = 0.1f;

  /** A sum of features counts this many times less than a flag. */
  private static final int SUM_DIVISOR = (1 << Layer.UNIT_BITS) / Network.FEATURE_SCALE;

  private static final int CELLS = SIZE * SIZE;
  private static final int[] DOWN = {0, 1, 1, 1};
  private static final int[] ACROSS = {1, 0, 1, -1};

  private static final FloatLayer FIRST = new FloatLayer(0, 0, SUMS, FIRST_UNITS);
  private static final FloatLayer SECOND =
      new FloatLayer(Head.TO_SECOND, SUMS, FIRST_UNITS, Head.SECOND_UNITS);

  private final Parameters patternWeights;
  private final Parameters headWeights;
  private final int[] swapped = new int[LinePatterns.COUNT];

  /** For each pattern, the mover's vector and then the other side's; and their gradients. */
  private final float[][] vectors = new float[LinePatterns.COUNT][SUMS];

  private final float[][] vectorGradients = new float[LinePatterns.COUNT][SUMS];
  private final int[] blank = new int[CELLS * DIRECTIONS];
  private final int[] patterns = new int[CELLS * DIRECTIONS];

  /** The empty cells with a mark in reach; no other has any feature. */
  private final BitSet active = new BitSet();

  private final float[][] features = new float[CELLS][SUMS];
  private final float[] values = new float[Head.VALUES];
  private final float[] valueGradient = new float[Head.VALUES];
  private final float[] urgencyWeights = new float[SUMS];
  private final float[] urgencyGradient = new float[SUMS];
  private final float[] moveErrors = new float[CELLS];
  private double estimateError;
  private double orderError;

  Backpropagation(Parameters patternWeights, Parameters headWeights) {
    this.patternWeights = patternWeights;
    this.headWeights = headWeights;
    int[] halves = LinePatterns.swappedHalves();
    Arrays.setAll(
        swapped,
        pattern ->
            halves[pattern / LinePatterns.HALVES] * LinePatterns.HALVES
                + halves[pattern % LinePatterns.HALVES]);
    Arrays.setAll(blank, line -> LinePatterns.blank(room(line, -1), room(line, 1)));
  }

  private static int room(int line, int sign) {
    int room = 0;
    while (room < REACH && along(line / DIRECTIONS, line % DIRECTIONS, sign * (room + 1)) >= 0) {
      room++;
    }
    return room;
  }

  /** The cell at a distance along a line, or -1 off the board. */
  private static int along(int cell, int direction, int distance) {
    int row = cell / SIZE + distance * DOWN[direction];
    int col = cell % SIZE + distance * ACROSS[direction];
    return row >= 0 && row < SIZE && col >= 0 && col < SIZE ? row * SIZE + col : -1;
  }

  void beginBatch() {
    for (int pattern = 0; pattern < vectors.length; pattern++) {
      System.arraycopy(patternWeights.rows[pattern], 0, vectors[pattern], 0, CHANNELS);
      System.arraycopy(
          patternWeights.rows[pattern], 0, vectors[swapped[pattern]], CHANNELS, CHANNELS);
      Arrays.fill(vectorGradients[pattern], 0);
    }
  }

  void endBatch() {
    for (int pattern = 0; pattern < vectors.length; pattern++) {
      for (int channel = 0; channel < CHANNELS; channel++) {
        patternWeights.gradients[pattern][channel] =
            vectorGradients[pattern][channel]
                + vectorGradients[swapped[pattern]][CHANNELS + channel];
      }
    }
  }

  /** The squared error of the last estimate. */
  double estimateError() {
    return estimateError;
  }

  /** The cross-entropy of the last move order. */
  double orderError() {
    return orderError;
  }

  /** Runs the network, and returns the logarithm of the odds of a win. */
  float forward(Example example) {
    findPatterns(example);
    sumFeatures();
    float[] head = headWeights.rows[example.head()];
    FIRST.forward(head, values, example.flags());
    SECOND.forward(head, values, example.flags());
    float logOdds = 0;
    for (int unit = 0; unit < Head.UNITS; unit++) {
      logOdds += values[SUMS + unit] * head[Head.TO_ESTIMATE + unit];
    }
    estimateError = Math.pow(1 / (1 + Math.exp(-logOdds)) - example.target(), 2);
    orderMoves(example, head);
    return logOdds;
  }

  private void findPatterns(Example example) {
    System.arraycopy(blank, 0, patterns, 0, blank.length);
    active.clear();
    for (int ply = 0; ply < example.ply(); ply++) {
      int mark = example.game().get(ply);
      int side = (example.ply() - ply) % 2;
      for (int direction = 0; direction < DIRECTIONS; direction++) {
        for (int distance = -REACH; distance <= REACH; distance++) {
          int cell = along(mark, direction, -distance);
          if (cell >= 0 && distance != 0) {
            patterns[cell * DIRECTIONS + direction] += LinePatterns.markAt(distance, side);
            active.set(cell);
          }
        }
      }
    }
    for (int ply = 0; ply < example.ply(); ply++) {
      active.clear(example.game().get(ply));
    }
  }

  private void sumFeatures() {
    Arrays.fill(values, 0);
    for (int cell = active.nextSetBit(0); cell >= 0; cell = active.nextSetBit(cell + 1)) {
      float[] first = vectors[patterns[cell * DIRECTIONS]];
      float[] second = vectors[patterns[cell * DIRECTIONS + 1]];
      float[] third = vectors[patterns[cell * DIRECTIONS + 2]];
      float[] fourth = vectors[patterns[cell * DIRECTIONS + 3]];
      float[] own = features[cell];
      for (int i = 0; i < SUMS; i++) {
        float total = first[i] + second[i] + third[i] + fourth[i];
        own[i] = (total + Math.abs(total)) * 0.5f;
        values[i] += own[i];
      }
    }
    for (int i = 0; i < SUMS; i++) {
      values[i] /= SUM_DIVISOR;
    }
  }

  private void orderMoves(Example example, float[] head) {
    for (int i = 0; i < 2 * URGENCY_CHANNELS; i++) {
      int at = Head.TO_URGENCY + i * (FIRST_UNITS + 1);
      float weight = head[at + FIRST_UNITS];
      for (int unit = 0; unit < FIRST_UNITS; unit++) {
        weight += values[SUMS + unit] * head[at + unit];
      }
      urgencyWeights[channelOf(i)] = weight;
    }
    Arrays.fill(moveErrors, 0);
    BitSet moves = example.moves();
    double total = 0;
    for (int cell = moves.nextSetBit(0); cell >= 0; cell = moves.nextSetBit(cell + 1)) {
      float urgency = head[offsetOf(example, cell, 0)] + head[offsetOf(example, cell, 1)];
      for (int i = 0; i < URGENCY_CHANNELS && active.get(cell); i++) {
        urgency +=
            features[cell][i] * urgencyWeights[i]
                + features[cell][CHANNELS + i] * urgencyWeights[CHANNELS + i];
      }
      moveErrors[cell] = (float) Math.exp(Math.min(60, urgency));
      total += moveErrors[cell];
    }
    orderError = moves.isEmpty() ? 0 : -Math.log(moveErrors[example.best()] / total);
    for (int cell = moves.nextSetBit(0); cell >= 0; cell = moves.nextSetBit(cell + 1)) {
      moveErrors[cell] =
          ORDER_WEIGHT * (float) (moveErrors[cell] / total - (cell == example.best() ? 1 : 0));
    }
  }

  private static int channelOf(int urgencyChannel) {
    return urgencyChannel / URGENCY_CHANNELS * CHANNELS + urgencyChannel % URGENCY_CHANNELS;
  }

  private static int offsetOf(Example example, int cell, int movesBack) {
    int ply = example.ply() - 1 - movesBack;
    int move = ply < 0 ? cell : example.game().get(ply);
    return Head.BY_OFFSET
        + movesBack * Head.OFFSETS
        + Head.offsetOf(cell / SIZE - move / SIZE, cell % SIZE - move % SIZE);
  }

  /** Adds the gradient of both cross-entropies. */
  void learn(Example example) {
    float error = (float) (1 / (1 + Math.exp(-forward(example))) - example.target());
    float[] head = headWeights.rows[example.head()];
    float[] gradient = headWeights.gradients[example.head()];
    Arrays.fill(valueGradient, 0);
    for (int unit = 0; unit < Head.UNITS; unit++) {
      gradient[Head.TO_ESTIMATE + unit] += error * values[SUMS + unit];
      valueGradient[SUMS + unit] = error * head[Head.TO_ESTIMATE + unit];
    }
    learnOrder(example, head, gradient);
    SECOND.backward(head, values, example.flags(), gradient, valueGradient);
    FIRST.backward(head, values, example.flags(), gradient, valueGradient);
    for (int i = 0; i < SUMS; i++) {
      valueGradient[i] /= SUM_DIVISOR;
    }
    for (int cell = active.nextSetBit(0); cell >= 0; cell = active.nextSetBit(cell + 1)) {
      learnCell(cell);
    }
  }

  private void learnOrder(Example example, float[] head, float[] gradient) {
    Arrays.fill(urgencyGradient, 0);
    BitSet moves = example.moves();
    for (int cell = moves.nextSetBit(0); cell >= 0; cell = moves.nextSetBit(cell + 1)) {
      float error = moveErrors[cell];
      gradient[offsetOf(example, cell, 0)] += error;
      gradient[offsetOf(example, cell, 1)] += error;
      float[] own = features[cell];
      if (active.get(cell)) {
        for (int i = 0; i < SUMS; i++) {
          urgencyGradient[i] += error * own[i];
        }
      }
    }
    for (int i = 0; i < 2 * URGENCY_CHANNELS; i++) {
      int at = Head.TO_URGENCY + i * (FIRST_UNITS + 1);
      float error = urgencyGradient[channelOf(i)];
      gradient[at + FIRST_UNITS] += error;
      for (int unit = 0; unit < FIRST_UNITS; unit++) {
        gradient[at + unit] += error * values[SUMS + unit];
        valueGradient[SUMS + unit] += error * head[at + unit];
      }
    }
  }

  private void learnCell(int cell) {
    float[] own = features[cell];
    float error = moveErrors[cell];
    float[] first = vectorGradients[patterns[cell * DIRECTIONS]];
    float[] second = vectorGradients[patterns[cell * DIRECTIONS + 1]];
    float[] third = vectorGradients[patterns[cell * DIRECTIONS + 2]];
    float[] fourth = vectorGradients[patterns[cell * DIRECTIONS + 3]];
    for (int i = 0; i < SUMS; i++) {
      // 1 for a positive feature and 0 for any other, with no branch to mispredict.
      float gradient =
          (valueGradient[i] + error * urgencyWeights[i]) * (own[i] / (own[i] + 1e-20f));
      first[i] += gradient;
      second[i] += gradient;
      third[i] += gradient;
      fourth[i] += gradient;
    }
  }
}
