package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import java.util.Arrays;

/**
 * Fits {@link Patterns} to games, by AdaGrad on the cross-entropy of the results and of the best
 * moves. Not thread-safe.
 */
public final class PatternFit {
  /** The learning rate of each lane. */
  private static final float[] RATES = {0.03f, 0.05f, 0.05f, 0.15f};

  /** A weight that a sample uses more often than this learns so much the slower. */
  private static final float MANY_USES = 8;

  /** Keeps a weight's first steps in proportion to their gradients. */
  private static final float FIRST_SQUARES = 0.1f;

  private final PatternLayout layout;
  private final float[][] weights = new float[Patterns.LANES][];

  /** For each weight, the sum of the squares of its gradients so far. */
  private final float[][] squares = new float[Patterns.LANES][];

  /** The gradients since the last step, how many each weight has had, and which have had any. */
  private final float[][] gradients = new float[Patterns.LANES][];

  private final int[][] uses = new int[Patterns.LANES][];
  private final IntList[] touched = new IntList[Patterns.LANES];
  private final PatternSums[] views = new PatternSums[2];

  /** Starts from nothing. */
  public PatternFit(PatternLayout layout) {
    this(new Patterns(layout, layout.newWeights()), 0);
    TileNetwork.scatter(layout, weights[Patterns.NETWORK]);
  }

  /** Goes on from stored patterns, with steps as small as so many games would have made them. */
  public PatternFit(Patterns start, long games) {
    layout = start.layout;
    for (int lane = 0; lane < Patterns.LANES; lane++) {
      weights[lane] = Patterns.floatsOf(start.weights[lane]);
      squares[lane] = new float[weights[lane].length];
      gradients[lane] = new float[weights[lane].length];
      uses[lane] = new int[weights[lane].length];
      touched[lane] = new IntList();
      Arrays.fill(squares[lane], FIRST_SQUARES * (1 + games / 100f));
    }
    Arrays.setAll(views, side -> new PatternSums(start, side));
  }

  /** A fit that goes on apart from this one. */
  public PatternFit copy() {
    PatternFit copy = new PatternFit(layout);
    for (int lane = 0; lane < Patterns.LANES; lane++) {
      System.arraycopy(weights[lane], 0, copy.weights[lane], 0, weights[lane].length);
      System.arraycopy(squares[lane], 0, copy.squares[lane], 0, weights[lane].length);
    }
    return copy;
  }

  /** About what a fit and its patterns take, with all that a board of so many cells needs. */
  public static long bytesFor(Board board) {
    return (4L << 20) + 4_000L * board.rows() * board.cols();
  }

  public Patterns patterns() {
    short[][] rounded = layout.newWeights();
    for (int lane = 0; lane < Patterns.LANES; lane++) {
      for (int weight = 0; weight < rounded[lane].length; weight++) {
        rounded[lane][weight] = Patterns.weightOf(weights[lane][weight]);
      }
    }
    return new Patterns(layout, rounded);
  }

  /** Moves a position's value towards the points that its player to move can expect. */
  public void fitValue(InProgress state, long key, double points) {
    PatternSums view = viewOf(state);
    float[] values = weights[Patterns.VALUE];
    int[] contexts = view.contexts(key, state.movesInTurn());
    double logOdds = sum(values, contexts) + sum(values, view.entries);
    TileNetwork network =
        new TileNetwork(layout, weights[Patterns.NETWORK], MeteredRules.sideOf(state.turn()));
    boolean tiled = layout.tiles.length > 0;
    logOdds += tiled ? network.logOdds(view.entries, key) : 0;
    float error = (float) (points - 1 / (1 + StrictMath.exp(-logOdds)));
    if (tiled && state.movesInTurn() == 0) {
      network.backpropagate(key, error, this);
      step(Patterns.NETWORK, TileNetwork.HIDDEN);
    }
    for (int entry : contexts) {
      push(Patterns.VALUE, entry, error);
    }
    // A search judges no board in the middle of a turn, where a mark may be in the air.
    for (int i = 0; state.movesInTurn() == 0 && i < view.entries.length; i++) {
      push(Patterns.VALUE, view.entries[i], error);
    }
    step(Patterns.VALUE, 1);
  }

  /** Makes one move likelier than the others that were tried. */
  public void fitPolicy(InProgress state, int[] moves, int best) {
    PatternSums view = viewOf(state);
    int[][] links = layout.links[MeteredRules.sideOf(state.turn())];
    int[][] entries = new int[moves.length][];
    double[] odds = new double[moves.length];
    double total = 0;
    for (int i = 0; i < moves.length; i++) {
      int[] through = links[moves[i]];
      int digit = view.changeBy(moves[i]);
      entries[i] = new int[through.length / 2];
      for (int j = 0; j < through.length; j += 2) {
        entries[i][j / 2] = view.entries[through[j]] + digit * through[j + 1];
      }
      odds[i] = StrictMath.exp(sum(weights[view.laneOf(moves[i])], entries[i]));
      total += odds[i];
    }
    for (int i = 0; i < moves.length; i++) {
      float error = (float) ((moves[i] == best ? 1 : 0) - odds[i] / total);
      for (int j = 0; Math.abs(error) > 0.005 && j < entries[i].length; j++) {
        push(view.laneOf(moves[i]), entries[i][j], error);
      }
    }
    step(Patterns.PUT, moves.length);
    step(Patterns.LIFT, moves.length);
  }

  private PatternSums viewOf(InProgress state) {
    return views[MeteredRules.sideOf(state.turn())].of(state.board());
  }

  private float sum(float[] lane, int[] entries) {
    float sum = 0;
    for (int entry : entries) {
      sum += lane[layout.weightOf[entry]];
    }
    return sum;
  }

  private void push(int lane, int entry, float gradient) {
    if (layout.weightOf[entry] != 0) {
      add(lane, layout.weightOf[entry], gradient);
    }
  }

  /** A weight may stand in many places of one board, and takes one step for all of them. */
  void add(int lane, int weight, float gradient) {
    if (uses[lane][weight]++ == 0) {
      touched[lane].add(weight);
    }
    gradients[lane][weight] += gradient;
  }

  private void step(int lane, int samples) {
    while (!touched[lane].isEmpty()) {
      int weight = touched[lane].removeLast();
      float gradient = gradients[lane][weight];
      gradients[lane][weight] = 0;
      squares[lane][weight] += gradient * gradient;
      float rate = RATES[lane] * Math.min(1, MANY_USES * samples / uses[lane][weight]);
      uses[lane][weight] = 0;
      weights[lane][weight] += rate * gradient / (float) Math.sqrt(squares[lane][weight]);
    }
  }
}
