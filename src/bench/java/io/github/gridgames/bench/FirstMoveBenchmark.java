package io.github.gridgames.bench;

import aima.core.environment.tictactoe.TicTacToeGame;
import aima.core.search.adversarial.AlphaBetaSearch;
import aima.core.util.datastructure.XYLocation;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A new bot's first move on 3x3, here and by aima-core's alpha-beta. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
public class FirstMoveBenchmark {
  @Benchmark
  public Cell gridGames() {
    return new Minimax(new ThreeInARow()).choose(new Board(3), Mark.X);
  }

  @Benchmark
  public XYLocation aima() {
    TicTacToeGame game = new TicTacToeGame();
    return AlphaBetaSearch.createFor(game).makeDecision(game.getInitialState());
  }
}
