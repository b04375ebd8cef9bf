package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.bench.Arena;
import io.github.gridgames.bench.EnumSource;
import io.github.gridgames.bench.Openings;
import io.github.gridgames.bench.Progress;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.line.Searches;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Network;
import io.github.gridgames.tictactoe.bot.internal.line.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.line.position.Evaluation;
import io.github.gridgames.tictactoe.bot.internal.line.position.LineRule;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Tunes each {@link Margin} by simultaneous perturbation: all are nudged at random, the result
 * plays its opposite twice, and all move toward the winner.
 */
public final class MarginTuner {
  private static final LineRule RULE = new LineRule(5, false, false);
  private static final int MAX_MOVES = 80;
  private static final int OPENINGS = 500;

  /** A game is called once one side sees this score, and the other admits half of it. */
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
    Player(Evaluation.Factory evaluations, Pruning pruning, int steps) {
      this(
          new Workspace(
              RULE, Arena.FREESTYLE.board(), evaluations, new Meter(Budget.ofSteps(steps))),
          pruning,
          steps);
    }
  }

  private MarginTuner() {}

  /** Tunes the margins that go with the network, or else those that go with the shapes. */
  public static void run(int pairs, int steps, boolean network) throws IOException {
    Evaluation.Factory evaluations = network ? Network.trained() : Weights.TUNED;
    List<List<Cell>> openings =
        LongStream.range(0, OPENINGS)
            .parallel()
            .mapToObj(i -> Openings.random(Arena.FREESTYLE, FIRST_OPENING + i))
            .toList();
    double[] values = Arrays.stream(Margin.all(network)).asDoubleStream().toArray();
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
              Player up = new Player(evaluations, nudged(now, nudges, 1), steps);
              Player down = new Player(evaluations, nudged(now, nudges, -1), steps);
              List<Cell> opening = openings.get(pair % OPENINGS);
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
          long tuned = Math.round(values[margin.ordinal()]);
          return network ? margin.withShapes + ", " + tuned : tuned + ", " + margin.withNetwork;
        });
  }

  private static Pruning nudged(double[] values, double[] nudges, int sign) {
    int[] margins = new int[values.length];
    Arrays.setAll(margins, i -> (int) Math.round(values[i] + sign * nudges[i]));
    return new Pruning(margins);
  }

  /** 1 if X wins, -1 if O does, and 0 for a game that drags on. */
  private static int forX(List<Cell> opening, Player x, Player o) {
    Game game = new Game(new Board(15), new KInARow(RULE.k()));
    opening.forEach(game::play);
    for (int before = 0; game.moves().size() < MAX_MOVES; ) {
      int sign = game.turn() == Mark.X ? 1 : -1;
      Player player = sign > 0 ? x : o;
      Meter meter = new Meter(Budget.ofSteps(player.steps()));
      RootMove best = Searches.best(game, player.workspace(), player.pruning(), meter);
      int score = best.score();
      if ((score > DECISIVE && before < -DECISIVE / 2) || game.play(best.cell()) instanceof Won) {
        return sign;
      }
      before = score;
    }
    return 0;
  }
}
