package io.github.gridgames.bench;

import aima.core.environment.tictactoe.TicTacToeGame;
import aima.core.environment.tictactoe.TicTacToeState;
import aima.core.util.datastructure.XYLocation;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.ThreeInARow;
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

/** Plays all 255,168 games of 3x3, here and in aima-core. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(2)
public class WalkBenchmark {
  private final TicTacToeGame peer = new TicTacToeGame();

  @Benchmark
  public int gridGames() {
    return walk(new Game(new ThreeInARow()).state());
  }

  @Benchmark
  public int aima() {
    return walk(peer.getInitialState());
  }

  private static int walk(GameState state) {
    if (!(state instanceof InProgress)) {
      return 1;
    }
    int games = 0;
    for (Cell cell : state.board().emptyCells()) {
      games += walk(state.play(cell));
    }
    return games;
  }

  private int walk(TicTacToeState state) {
    if (peer.isTerminal(state)) {
      return 1;
    }
    int games = 0;
    for (XYLocation cell : peer.getActions(state)) {
      games += walk(peer.getResult(state, cell));
    }
    return games;
  }
}
