package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.bot.internal.contract.Resource;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A small neural network for five in a row. Each of the {@link LinePatterns} has two vectors, one
 * for X and one for O. An empty cell's features are the positive parts of the sum of its four
 * lines' vectors, and a {@link Head} reads them. Immutable.
 */
public final class Network implements Evaluation.Factory {
  /** More than the evaluations of one search take together, on the largest board. */
  public static final int WORKING_BYTES = 1 << 19;

  /** The length of a pattern's vector, for one side. */
  static final int CHANNELS = 16;

  /** A vector's bytes are this many times the numbers that were learned. */
  static final int FEATURE_SCALE = 64;

  /** The longs that hold one side's vector, and both sides'. */
  static final int SIDE_WORDS = CHANNELS / Lanes.COUNT;

  static final int WORDS = 2 * SIDE_WORDS;

  static final String FILE = "five-in-a-row.weights";
  static final int BYTES = LinePatterns.COUNT * CHANNELS + Head.COUNT * Head.BYTES;

  /** The boards that are enough like those it learned from. */
  private static final int SHORTEST_SIDE = 9;

  private static final int LONGEST_SIDE = 32;

  private final long[] vectors = new long[LinePatterns.COUNT * WORDS];
  private final List<Head> heads = new ArrayList<>();

  /** Holds the network of the jar, so that other games never load it. */
  private static final class WeightsFile implements Resource.Parser<Network> {
    static final Resource<Network> NETWORK = new Resource<>(FILE, new WeightsFile());

    @Override
    public Network parse(DataInputStream in) throws IOException {
      byte[] bytes = new byte[BYTES];
      in.readFully(bytes);
      return new Network(ByteBuffer.wrap(bytes));
    }
  }

  /** The bytes are each pattern's vector for X, and then the heads. */
  Network(ByteBuffer weights) {
    byte[] bytes = new byte[LinePatterns.COUNT * CHANNELS];
    weights.get(bytes);
    int[] swapped = LinePatterns.swappedHalves();
    for (int pattern = 0; pattern < LinePatterns.COUNT; pattern++) {
      int forO =
          swapped[pattern / LinePatterns.HALVES] * LinePatterns.HALVES
              + swapped[pattern % LinePatterns.HALVES];
      pack(bytes, pattern, forO);
    }
    ShortBuffer numbers = weights.asShortBuffer();
    for (int i = 0; i < Head.COUNT; i++) {
      heads.add(new Head(numbers));
    }
  }

  private void pack(byte[] bytes, int pattern, int forO) {
    for (int word = 0, at = pattern * CHANNELS; word < SIDE_WORDS; word++, at += Lanes.COUNT) {
      long lanes = 0;
      for (int lane = Lanes.COUNT - 1; lane >= 0; lane--) {
        lanes = (lanes << Lanes.BITS) + bytes[at + lane];
      }
      vectors[pattern * WORDS + word] = lanes;
      vectors[forO * WORDS + SIDE_WORDS + word] = lanes;
    }
  }

  /** The one in the jar, which is read when it is first asked for. */
  public static Network trained() {
    return WeightsFile.NETWORK.get();
  }

  public static boolean knows(LineRule rule) {
    return rule.k() == LinePatterns.REACH + 1;
  }

  public static boolean suits(Board board) {
    return Math.min(board.rows(), board.cols()) >= SHORTEST_SIDE
        && Math.max(board.rows(), board.cols()) <= LONGEST_SIDE;
  }

  /** For a rule that this {@link #knows}, on a board that it {@link #suits}. */
  @Override
  public Evaluation evaluationOf(Position position) {
    return new NetworkEvaluation(this, position);
  }

  /** {@link #WORDS} for each pattern, X's first. Not to be changed. */
  long[] vectors() {
    return vectors;
  }

  Head head(Position position) {
    return heads.get(Head.numberOf(position));
  }
}
