package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;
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

/** Whole random games a second, through {@code legalMoves} and {@code play}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.Throughput)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
public class PlayoutBenchmark {
  @Param({
    "classic",
    "connect4",
    "freestyle",
    "ultimate",
    "reversi",
    "hex",
    "vanishing",
    "connect6",
    "pente"
  })
  private String arena;

  private final SplittableRandom random = new SplittableRandom(1);
  private GameState start;

  /** Hex as the manual has it, which looks only at the last move's group. */
  private record Hex(Board startingBoard) implements WinStrategy {
    @Override
    public Optional<Mark> winner(Board board) {
      return OwnGames.HEX.winner(board);
    }

    @Override
    public Optional<Mark> winnerAfter(Board board, Cell move) {
      boolean down = board.holds(move, Mark.X);
      boolean near = false;
      boolean far = false;
      for (Cell cell : board.group(move, Adjacency.HEX)) {
        near |= (down ? cell.row() : cell.col()) == 0;
        far |= (down ? cell.row() : cell.col()) == board.rows() - 1;
      }
      return near && far ? board.markAt(move) : Optional.empty();
    }
  }

  @Setup
  public void start() {
    Game game =
        arena.equals("hex")
            ? new Game(new Hex(new Board(11)))
            : Arena.named(arena).after(List.of());
    start = game.state();
  }

  @Benchmark
  public GameState playOut() {
    GameState state = start;
    while (state instanceof InProgress going) {
      List<Cell> moves = going.legalMoves();
      state = going.play(moves.get(random.nextInt(moves.size())));
    }
    return state;
  }
}
