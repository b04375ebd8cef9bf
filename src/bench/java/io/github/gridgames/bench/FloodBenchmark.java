package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Difficulty;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.RandomPlacer;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A new game with one mine, won by its first reveal, in a 128 MB heap. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgs = "-Xmx128m")
public class FloodBenchmark {
  @Benchmark
  @OperationsPerInvocation(200 * 200)
  public List<Cell> perCellOf200() {
    return flood(200);
  }

  @Benchmark
  @OperationsPerInvocation(2048 * 2048)
  public List<Cell> perCellOf2048() {
    return flood(2048);
  }

  private static List<Cell> flood(int side) {
    return new MinesweeperGame(new Difficulty(side, side, 1), new RandomPlacer(1))
        .reveal(new Cell(side / 2, side / 2));
  }
}
