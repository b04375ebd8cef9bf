package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.evaluation.Weights;
import io.github.gridgames.tictactoe.bot.internal.position.Position;
import io.github.gridgames.tictactoe.bot.internal.search.RootMoves;
import java.util.Optional;

/** How each {@link Level} plays. Thread-safe. */
final class LevelBot implements MoveStrategy {
  private static final int HARD_STEPS = 2_000;
  private static final int BEST_STEPS = 200_000;

  /** How often the easy bot looks at what its opponent is about to do. */
  private static final double EASY_ALERTNESS = 0.6;

  /** A move this much less urgent than another is e times less likely to be picked. */
  private static final int EASY_TEMPERATURE = 150;

  private static final int MEDIUM_TEMPERATURE = 40;

  /** Picking among more moves than this would look aimless. */
  private static final int NOTICED_MOVES = 10;

  private final Level level;
  private final WinStrategy rules;
  private final RandomStreams streams;

  LevelBot(Level level, WinStrategy rules, RandomStreams streams) {
    this.level = level;
    this.rules = rules;
    this.streams = streams;
  }

  @Override
  public Cell choose(Board board, Mark mark) {
    MoveTask turn = new MoveTask(rules, board, mark);
    SplitMix random = streams.next();
    return switch (level) {
      case EASY -> byInstinct(turn, random.nextDouble() < EASY_ALERTNESS, EASY_TEMPERATURE, random);
      case MEDIUM -> byInstinct(turn, true, MEDIUM_TEMPERATURE, random);
      case HARD -> bySearch(turn, HARD_STEPS, random);
      case BEST -> bySearch(turn, BEST_STEPS, random);
    };
  }

  private static Cell bySearch(MoveTask turn, int steps, SplitMix random) {
    // Taking in a board costs steps too, which must not leave a large one without a search.
    Meter meter =
        new Meter(Budget.ofSteps(steps + (long) turn.board().rows() * turn.board().cols()));
    return new MoveSearch(turn, Weights.TUNED, random.nextLong() | 1, meter).bestMove();
  }

  private static Cell byInstinct(MoveTask turn, boolean alert, int temperature, SplitMix random) {
    Optional<Cell> forced = alert ? turn.win().or(turn::block) : turn.win();
    if (forced.isPresent()) {
      return forced.get();
    }
    Meter meter = new Meter(Budget.ofSteps(BEST_STEPS));
    if (!alert || turn.shapeRule().isEmpty()) {
      return turn.searchByVerdicts(alert ? 2 : 1, random.nextLong() | 1, meter);
    }
    Position position =
        new Position(
            turn.shapeRule().get(),
            turn.board(),
            turn.mark(),
            Weights.TUNED.newEvaluation(),
            meter);
    int[] moves = RootMoves.of(position, false);
    int best = moves[0];
    double bestDraw = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < Math.min(NOTICED_MOVES, moves.length); i++) {
      // The largest sum with Gumbel noise is a draw in proportion to the exponentials.
      double noise = -StrictMath.log(-StrictMath.log(random.nextDouble()));
      double draw = position.urgency(moves[i]) + temperature * noise;
      if (draw > bestDraw) {
        best = moves[i];
        bestDraw = draw;
      }
    }
    return position.grid().cellAt(best);
  }

  @Override
  public String toString() {
    return level + "[" + rules + "]";
  }
}
