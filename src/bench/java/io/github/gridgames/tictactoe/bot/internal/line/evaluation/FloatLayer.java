package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import java.util.Arrays;

/**
 * A {@link Layer} in floating point, forward and backward. Its units follow its inputs among the
 * values, and their gradients stand in the same places.
 *
 * @param weightsFrom where its weights start in a head
 * @param from where its inputs start among the values
 */
record FloatLayer(int weightsFrom, int from, int inputCount, int unitCount) {
  void forward(float[] head, float[] values, int flags) {
    int units = from + inputCount;
    Arrays.fill(values, units, units + unitCount, 0);
    for (int i = 0; i < inputCount + Head.FLAGS; i++) {
      float input = input(values, flags, i);
      for (int unit = 0; unit < unitCount && input != 0; unit++) {
        values[units + unit] += input * head[weightsFrom + i * unitCount + unit];
      }
    }
    for (int unit = units; unit < units + unitCount; unit++) {
      values[unit] = Math.max(0, values[unit]);
    }
  }

  /** Adds to the gradients of its weights, and of those inputs that are not 0. */
  void backward(float[] head, float[] values, int flags, float[] ofHead, float[] ofValues) {
    int units = from + inputCount;
    for (int unit = units; unit < units + unitCount; unit++) {
      ofValues[unit] = values[unit] > 0 ? ofValues[unit] : 0;
    }
    for (int i = 0; i < inputCount + Head.FLAGS; i++) {
      float input = input(values, flags, i);
      float sum = 0;
      for (int unit = 0, at = weightsFrom + i * unitCount; unit < unitCount && input != 0; unit++) {
        ofHead[at + unit] += input * ofValues[units + unit];
        sum += head[at + unit] * ofValues[units + unit];
      }
      if (i < inputCount) {
        ofValues[from + i] += sum;
      }
    }
  }

  private float input(float[] values, int flags, int i) {
    return i < inputCount ? values[from + i] : (flags >> (i - inputCount)) & 1;
  }
}
