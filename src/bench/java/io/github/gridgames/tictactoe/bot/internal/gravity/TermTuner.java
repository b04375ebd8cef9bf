package io.github.gridgames.tictactoe.bot.internal.gravity;

import static java.util.stream.Collectors.joining;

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
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Shapes;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;

/** Fits the worths among the {@link Term}s to self-play, by logistic regression. */
public final class TermTuner {
  public static final Evaluation.Factory EVALUATIONS = GravityEvaluation::new;

  /** Rows, columns and k, in turn. */
  private static final int[][] SIZES = {
    {6, 7, 4}, {7, 8, 4}, {6, 7, 4}, {8, 9, 5}, {7, 7, 4}, {6, 7, 4}, {9, 16, 5}, {8, 24, 4}
  };

  private static final int MOST_RANDOM_MOVES = 12;

  /** The share of a position's target that comes from the positions after it. */
  private static final double HINDSIGHT = 0.85;

  private static final int NEWTON_STEPS = 6;
  private static final double RIDGE = 20;
  private static final double UNITS_PER_LOG_ODDS = 100;

  /** The weight with which one term is measured: large enough to survive rounding. */
  private static final int PROBE = 240;

  /** The place of one weight. */
  private record Slot(Term term, int index) {
    void set(int weight) {
      term.weights[index] = weight;
    }
  }

  /** A searched position, and the mover's expected points. */
  private record Turn(int k, InProgress state, double points) {}

  private record Sample(double[] terms, double points) {}

  private TermTuner() {}

  public static void run(int games, int steps) throws IOException {
    List<Turn> turns = new ArrayList<>();
    Progress progress = new Progress("games", games);
    for (int game = 0; game < games; game++) {
      turns.addAll(play(SIZES[game % SIZES.length], steps, new Random(game)));
      progress.advance(() -> turns.size() + " positions");
    }
    List<Slot> slots = new ArrayList<>();
    for (Term term : EnumSet.range(Term.UPRIGHT, Term.HAVING_THE_MOVE)) {
      Arrays.fill(term.weights, 0);
      // Shapes that empty space has too must be worth nothing.
      IntStream.range(term.weights.length == 1 ? 0 : Shapes.TWO, term.weights.length)
          .forEach(index -> slots.add(new Slot(term, index)));
    }
    List<Sample> samples = new ArrayList<>();
    Map<Integer, Shapes> shapes = new HashMap<>();
    for (Turn turn : turns) {
      Position position = positionOf(turn, shapes.computeIfAbsent(turn.k, TermTuner::shapesOf));
      if (Tactics.verdict(position) == Tactics.UNDECIDED && LikelyMoves.of(position).length > 1) {
        samples.add(new Sample(measure(slots, position), turn.points));
      }
    }
    fit(slots, samples);
    EnumSource.rewrite(
        Term.class,
        term -> IntStream.of(term.weights).mapToObj(Integer::toString).collect(joining(", ")));
  }

  private static List<Turn> play(int[] size, int steps, Random random) {
    int k = size[2];
    GameState state = new Game(new Board(size[0], size[1]), new Gravity(new KInARow(k))).state();
    List<RootMoves> searched = new ArrayList<>();
    int randomMoves = 1 + random.nextInt(MOST_RANDOM_MOVES);
    while (state instanceof InProgress now) {
      if (randomMoves-- > 0) {
        List<Cell> moves = now.legalMoves();
        state = now.play(moves.get(random.nextInt(moves.size())));
      } else {
        RootMoves moves = RootMoves.of(now, now.legalMoves(), now.legalMoves().size());
        searched.add(moves);
        long noise = random.nextLong();
        Root root =
            new Root(
                moves,
                meter -> GravityLoop.of(k, now.board(), OpeningBook.EMPTY, false, noise, meter),
                new Meter(Budget.ofSteps(steps)));
        state = now.play(root.choose());
      }
    }
    List<Turn> turns = new ArrayList<>();
    double forX = state instanceof Won won ? (won.winner() == Mark.X ? 1 : 0) : 0.5;
    Collections.reverse(searched);
    for (RootMoves moves : searched) {
      boolean byX = moves.state().turn() == Mark.X;
      int score = moves.first().score();
      if (moves.first().isReached()) {
        forX = HINDSIGHT * forX + (1 - HINDSIGHT) * Scores.pointsOf(byX ? score : -score);
      }
      turns.add(new Turn(k, moves.state(), byX ? forX : 1 - forX));
    }
    return turns;
  }

  private static Shapes shapesOf(int k) {
    return new Shapes(new LineRule(k, false, false, true), 1 << 18);
  }

  private static Position positionOf(Turn turn, Shapes shapes) {
    Meter meter = new Meter(Budget.ofSteps(Long.MAX_VALUE));
    return new Position(shapes, turn.state.board(), turn.state.turn(), EVALUATIONS, meter);
  }

  /** How often each weight counts in a position's evaluation. They must all be 0. */
  private static double[] measure(List<Slot> slots, Position position) {
    double[] counts = new double[slots.size()];
    for (int i = 0; i < counts.length; i++) {
      slots.get(i).set(PROBE);
      counts[i] = new GravityEvaluation(position).sumOfTerms() / (double) PROBE;
      slots.get(i).set(0);
    }
    return counts;
  }

  private static void fit(List<Slot> slots, List<Sample> samples) {
    double[] weights = new double[slots.size()];
    for (int step = 0; step < NEWTON_STEPS; step++) {
      LinearSystem system = new LinearSystem(weights, RIDGE);
      for (Sample sample : samples) {
        double expected = 1 / (1 + Math.exp(-LinearSystem.dot(weights, sample.terms)));
        system.add(sample.terms, expected - sample.points, expected * (1 - expected));
      }
      system.improve(weights);
    }
    for (int i = 0; i < weights.length; i++) {
      slots.get(i).set((int) Math.round(weights[i] * UNITS_PER_LOG_ODDS));
    }
  }
}
