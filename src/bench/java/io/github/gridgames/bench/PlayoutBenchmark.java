package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One move of random games under a variant: listing the legal moves, and playing one. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
public class PlayoutBenchmark {
  @Param({"ultimate", "vanishing", "connect6", "pente"})
  private String variant;

  private final SplittableRandom random = new SplittableRandom(1);
  private InProgress state;

  @Setup
  public void start() {
    Game game =
        switch (variant) {
          case "ultimate" -> new Game(new Board(9), new Ultimate());
          case "vanishing" -> new Game(new Vanishing(3, new ThreeInARow()));
          case "connect6" -> new Game(new Board(19), new Connect6());
          default -> new Game(new Board(19), new Pente());
        };
    state = (InProgress) game.state();
  }

  @Benchmark
  public GameState play() {
    List<Cell> moves = state.legalMoves();
    GameState next = state.play(moves.get(random.nextInt(moves.size())));
    state = next instanceof InProgress going ? going : state.start();
    return next;
  }
}
