package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.EnumSource;
import io.github.gridgames.bench.LinearSystem;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Fits the weights of {@link Term} to the results of self-play, by logistic regression. */
public final class TermTuner {
  /** Rows, columns and k, in turn; half of the games are Connect Four. */
  private static final int[][] SIZES = {
    {6, 7, 4}, {7, 8, 4}, {6, 7, 4}, {7, 7, 4}, {6, 7, 4}, {8, 9, 5}
  };

  private static final int MOST_RANDOM_MOVES = 12;
  private static final int NEWTON_STEPS = 8;
  private static final double RIDGE = 5;
  private static final double UNITS_PER_LOG_ODDS = 100;

  /** The weight with which one term is measured: large enough to survive rounding. */
  private static final int PROBE = 24;

  private record Sample(double[] terms, double points) {}

  private TermTuner() {}

  public static void run(int games, int steps) throws IOException {
    List<Sample> samples = new ArrayList<>();
    Progress progress = new Progress("games", games);
    for (int game = 0; game < games; game++) {
      samples.addAll(play(SIZES[game % SIZES.length], steps, new Random(game)));
      progress.advance(() -> samples.size() + " positions");
    }
    double[] weights = new double[Term.values().length];
    for (int step = 0; step < NEWTON_STEPS; step++) {
      LinearSystem system = new LinearSystem(weights, RIDGE);
      for (Sample sample : samples) {
        double expected = 1 / (1 + Math.exp(-LinearSystem.dot(weights, sample.terms)));
        system.add(sample.terms, expected - sample.points, expected * (1 - expected));
      }
      system.improve(weights);
    }
    EnumSource.rewrite(
        Term.class, term -> "" + Math.round(weights[term.ordinal()] * UNITS_PER_LOG_ODDS));
  }

  private static List<Sample> play(int[] size, int steps, Random random) {
    int k = size[2];
    GameState state = new Game(new Board(size[0], size[1]), new Gravity(new KInARow(k))).state();
    List<InProgress> seen = new ArrayList<>();
    int randomMoves = 1 + random.nextInt(MOST_RANDOM_MOVES);
    while (state instanceof InProgress now) {
      if (randomMoves-- > 0) {
        List<Cell> moves = now.legalMoves();
        state = now.play(moves.get(random.nextInt(moves.size())));
      } else {
        seen.add(now);
        long noise = random.nextLong();
        Root root =
            new Root(
                RootMoves.of(now, now.legalMoves()),
                meter -> new GravityLoop(k, now.board(), OpeningBook.EMPTY, false, noise, meter),
                new Meter(Budget.ofSteps(steps)));
        state = now.play(root.choose());
      }
    }
    List<Sample> samples = new ArrayList<>();
    for (InProgress position : seen) {
      if (isQuiet(new Piles(k, position.board(), position.turn(), Term.weights()))) {
        double points = state instanceof Won won ? (won.winner() == position.turn() ? 1 : 0) : 0.5;
        samples.add(new Sample(terms(k, position.board(), position.turn()), points));
      }
    }
    return samples;
  }

  /** Whether the search would evaluate it. */
  private static boolean isQuiet(Piles piles) {
    return piles.listSafe(new int[piles.cols]) > 1
        && IntStream.range(0, piles.cols).noneMatch(col -> piles.wins(piles.mover(), col, 0));
  }

  private static double[] terms(int k, Board board, Mark turn) {
    double[] terms = new double[Term.values().length];
    for (int term = 0; term < terms.length; term++) {
      int[] weights = new int[terms.length];
      weights[term] = PROBE;
      terms[term] =
          new PileEvaluation(new Piles(k, board, turn, weights), weights).score() / (double) PROBE;
    }
    return terms;
  }
}
