package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.bot.internal.line.search.Engine;
import org.jspecify.annotations.Nullable;

/** A {@link Minimax} that keeps its engine, and so its tables, between moves. Not thread-safe. */
final class OneGameBot implements MoveStrategy {
  /** What an engine was made for. */
  private record Purpose(Engines.Family family, int rows, int cols) {}

  private final Engines engines;
  private final Budget budget;
  private @Nullable Purpose purpose;
  private @Nullable Engine engine;

  OneGameBot(Engines engines, Budget budget) {
    this.engines = engines;
    this.budget = budget;
  }

  @Override
  public Cell choose(Board board, Mark mark) {
    Meter meter = new Meter(budget);
    return new Analyzer(
            new MoveTask(engines.rule(), board, mark), () -> engineFor(board, meter), 0, meter)
        .choose();
  }

  private Engine engineFor(Board board, Meter meter) {
    Purpose needed = new Purpose(engines.familyFor(board), board.rows(), board.cols());
    if (engine == null || !needed.equals(purpose)) {
      engine = engines.engineFor(board, meter);
      purpose = needed;
    }
    return engine;
  }

  @Override
  public String toString() {
    return "Minimax[" + engines.rule().rules() + ", " + budget + ", for one game]";
  }
}
