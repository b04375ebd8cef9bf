package io.github.gridgames.tictactoe.bot.internal.evaluation;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.internal.position.LineRule;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.position.Scores;
import io.github.gridgames.tictactoe.bot.internal.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.search.LikelyMoves;
import io.github.gridgames.tictactoe.bot.internal.search.Pruning;
import io.github.gridgames.tictactoe.bot.internal.search.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.search.SelectiveSearch;
import io.github.gridgames.tictactoe.bot.internal.search.VcfSearch;
import io.github.gridgames.tictactoe.bot.internal.search.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One game of gomoku against itself, from a random opening. */
final class TrainingGame {
  private static final int SIZE = 15;
  private static final LineRule RULE = new LineRule(5, false, false);
  private static final int MAX_MOVES = 110;

  /** Slips bring in the kind of position that a search meets, but good play does not. */
  private static final double SLIP_CHANCE = 0.08;

  /** The share of a position's target that comes from the positions after it. */
  private static final double HINDSIGHT = 0.7;

  private final Weights weights;
  private final int steps;
  private final SplitMix random;
  private final Game game = new Game(new Board(SIZE), new KInARow(RULE.k()));
  private final List<Step> history = new ArrayList<>();

  private record Step(Sample sample, Mark mover, double chance, boolean slipped) {}

  TrainingGame(Weights weights, int steps, long seed) {
    this.weights = weights;
    this.steps = steps;
    random = new SplitMix(seed);
  }

  List<Sample> play() {
    open();
    boolean goesOn = true;
    while (goesOn && !game.isOver() && game.moves().size() < MAX_MOVES) {
      goesOn = move();
    }
    List<Sample> samples = new ArrayList<>();
    double laterForX = Double.NaN;
    for (int i = history.size() - 1; i >= 0; i--) {
      Step step = history.get(i);
      double later = step.mover() == Mark.X ? laterForX : 1 - laterForX;
      boolean standsAlone = step.slipped() || Double.isNaN(later);
      double target =
          standsAlone ? step.chance() : HINDSIGHT * later + (1 - HINDSIGHT) * step.chance();
      samples.add(
          Double.isNaN(step.sample().target()) ? step.sample() : step.sample().withTarget(target));
      laterForX = step.mover() == Mark.X ? target : 1 - target;
    }
    return samples;
  }

  private void open() {
    int spread = 4 + random.nextInt(4);
    int top = random.nextInt(SIZE - spread + 1);
    int left = random.nextInt(SIZE - spread + 1);
    for (int marks = 2 + random.nextInt(5); game.moves().size() < marks; ) {
      Cell cell = new Cell(top + random.nextInt(spread), left + random.nextInt(spread));
      if (game.board().markAt(cell).isEmpty()) {
        game.play(cell);
      }
    }
  }

  /** Returns false once the rest is plain tactics. */
  private boolean move() {
    Meter meter = new Meter(Budget.ofSteps(steps));
    Workspace workspace = new Workspace(RULE, game.board(), weights::newEvaluation, meter);
    Position position = workspace.setUp(game.board(), game.turn(), meter);
    if (Tactics.verdict(position) != Tactics.UNDECIDED) {
      return false;
    }
    RootMoves ranked = LikelyMoves.of(position);
    int[] moves = IntStream.range(0, ranked.size()).map(ranked::get).toArray();
    if (Tactics.neededBlock(position) != Tactics.NO_CELL) {
      game.play(position.grid().cellAt(moves[0]));
      return true;
    }
    boolean winsByFours = new VcfSearch(position, workspace, meter).quick() != VcfSearch.NO_WIN;
    int score =
        new SelectiveSearch(position, workspace, Pruning.TUNED, meter, 0)
            .rank(ranked, cell -> true);
    int best = ranked.best();
    int chosen = Scores.isLoss(score) ? -1 : Arrays.stream(moves).boxed().toList().indexOf(best);
    boolean slipped = random.nextDouble() < SLIP_CHANCE;
    Sample sample = Sample.of(position, moves, chosen, winsByFours ? Double.NaN : 0);
    history.add(new Step(sample, game.turn(), Sample.chanceOf(score), slipped));
    game.play(
        position.grid().cellAt(slipped ? moves[random.nextInt(Math.min(10, moves.length))] : best));
    return !winsByFours;
  }
}
