package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Budget;
import io.github.gridgames.bench.Arena;
import io.github.gridgames.bench.EnumSource;
import io.github.gridgames.bench.Openings;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.gravity.TermTuner;
import io.github.gridgames.tictactoe.bot.internal.line.Searches;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tunes each {@link Margin} by simultaneous perturbation: all are nudged at random, the result
 * plays its opposite twice, and all move toward the winner.
 */
public final class MarginTuner {
  /** In the order of a margin's values. */
  private static final List<String> EVALUATIONS = List.of("shapes", "network", "gravity");

  /** Rows, columns and k of the games under gravity, in turn. */
  private static final int[][] SIZES = {{6, 7, 4}, {7, 8, 4}, {8, 9, 4}, {9, 12, 5}};

  private static final int MAX_MOVES = 80;
  private static final int OPENINGS = 500;

  /** Five in a row is called once one side sees this score, and the other admits half of it. */
  private static final int DECISIVE = 800;

  /** Openings for matches have the seeds from 0 up. */
  private static final long FIRST_OPENING = -OPENINGS;

  /** A nudge is this share of a value, plus a little so that a value can leave 0. */
  private static final double NUDGE = 0.3;

  private static final double LEAST_NUDGE = 3;

  /** The share of a nudge that one won pair is worth at first; it falls to a fifth of that. */
  private static final double RATE = 0.025;

  /**
   * Keeps its tables through both games of a pair, as setting them up would take much of the time.
   */
  private record Player(Workspace workspace, Pruning pruning, int steps) {
    Player(Game game, Evaluation.Factory evaluations, Pruning pruning, int steps) {
      this(
          new Workspace(
              LineRule.of(RuleDescriptor.of(game.rules())).orElseThrow(),
              game.board(),
              evaluations,
              new Meter(Budget.ofSteps(steps))),
          pruning,
          steps);
    }
  }

  private MarginTuner() {}

  /** Tunes the margins that go with one of the {@link #EVALUATIONS}. */
  public static void run(int pairs, int steps, String evaluation) throws IOException {
    int column = EVALUATIONS.indexOf(evaluation);
    Evaluation.Factory evaluations =
        switch (evaluation) {
          case "shapes" -> Weights.TUNED;
          case "network" -> Network.trained();
          case "gravity" -> TermTuner.EVALUATIONS;
          default ->
              throw new IllegalArgumentException(evaluation + " is not one of " + EVALUATIONS);
        };
    List<Game> openings =
        LongStream.range(FIRST_OPENING, FIRST_OPENING + OPENINGS)
            .parallel()
            .mapToObj(
                seed ->
                    evaluation.equals("gravity")
                        ? dropped(seed)
                        : Arena.FREESTYLE.after(Openings.random(Arena.FREESTYLE, seed)))
            .toList();
    double[] values = Arrays.stream(Margin.all(column)).asDoubleStream().toArray();
    Progress progress = new Progress("pairs", pairs);
    AtomicInteger started = new AtomicInteger();
    IntStream.range(0, pairs)
        .parallel()
        .forEach(
            unused -> {
              int pair = started.getAndIncrement();
              double[] nudges = new double[values.length];
              double[] now;
              synchronized (values) {
                now = values.clone();
              }
              SplitMix random = new SplitMix(pair);
              Arrays.setAll(
                  nudges,
                  i -> (NUDGE * Math.abs(now[i]) + LEAST_NUDGE) * (2 * random.nextInt(2) - 1));
              Game opening = openings.get(pair % OPENINGS);
              Player up = new Player(opening, evaluations, nudged(now, nudges, 1), steps);
              Player down = new Player(opening, evaluations, nudged(now, nudges, -1), steps);
              double gain = (forX(opening, up, down) - forX(opening, down, up)) / 2.0;
              synchronized (values) {
                double rate = RATE * (1 - 0.8 * pair / pairs);
                Arrays.setAll(values, i -> values[i] + rate * gain * nudges[i]);
                progress.advance(
                    () -> Arrays.stream(values).mapToObj(Math::round).toList().toString());
              }
            });
    EnumSource.rewrite(
        Margin.class,
        margin -> {
          int[] tuned = margin.byEvaluation.clone();
          tuned[column] = (int) Math.round(values[margin.ordinal()]);
          return IntStream.of(tuned).mapToObj(Integer::toString).collect(Collectors.joining(", "));
        });
  }

  /** A few random marks under gravity. */
  private static Game dropped(long seed) {
    int[] size = SIZES[Math.floorMod(seed, SIZES.length)];
    Game game = new Game(new Board(size[0], size[1]), new Gravity(new KInARow(size[2])));
    SplitMix random = new SplitMix(seed);
    for (int left = 3 + random.nextInt(3); left > 0; left--) {
      game.play(Gravity.drop(game.board(), random.nextInt(size[1])));
    }
    return game;
  }

  private static Pruning nudged(double[] values, double[] nudges, int sign) {
    int[] margins = new int[values.length];
    Arrays.setAll(margins, i -> (int) Math.round(values[i] + sign * nudges[i]));
    return new Pruning(margins);
  }

  /** 1 if X wins, -1 if O does, and 0 for a game that drags on. */
  private static int forX(Game opening, Player x, Player o) {
    Game game = new Game(opening.board(), opening.rules(), opening.turn());
    for (int before = 0; game.moves().size() < MAX_MOVES && !game.isOver(); ) {
      int sign = game.turn() == Mark.X ? 1 : -1;
      Player player = sign > 0 ? x : o;
      Meter meter = new Meter(Budget.ofSteps(player.steps()));
      RootMove best = Searches.best(game, player.workspace(), player.pruning(), meter);
      int score = best.score();
      boolean called = score > DECISIVE && before < -DECISIVE / 2;
      if ((called && !(game.rules() instanceof Gravity)) || game.play(best.cell()) instanceof Won) {
        return sign;
      }
      before = score;
    }
    return 0;
  }
}
