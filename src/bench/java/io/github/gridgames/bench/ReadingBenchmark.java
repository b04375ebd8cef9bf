package io.github.gridgames.bench;

import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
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

/** Every reader at a usual size, and at 10 and 100 times as many cells and moves. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
public class ReadingBenchmark {
  @Param({
    "board",
    "moves",
    "game",
    "sgf",
    "tree",
    "psq",
    "layout",
    "view",
    "minesweeper",
    "code",
    "mbf"
  })
  private String reader;

  @Param({"1", "10", "100"})
  private int scale;

  private Supplier<Object> read;

  @Setup
  public void write() {
    int side = (int) Math.round(15 * Math.sqrt(scale));
    Game game = LongGames.ticTacToe(side, 100 * scale);
    MinesweeperGame mines =
        LongGames.minesweeper((int) Math.round(22 * Math.sqrt(scale)), 99 * scale);
    Layout layout = mines.layout().orElseThrow();
    read =
        switch (reader) {
          case "board" -> of(game.board().toString(), Board::parse);
          case "moves" ->
              of(
                  GameNotation.writeMoves(game.moves(), game.board()),
                  text -> GameNotation.readMoves(text, game.board()));
          case "game" -> of(GameNotation.write(game), GameNotation::read);
          // SGF ends at 52 cells a side, so its text grows by games.
          case "sgf" ->
              of(
                  GameNotation.toSgf(LongGames.ticTacToe(15, 100)).repeat(scale),
                  text -> GameNotation.fromSgf(text, game.rules()));
          // A variation at each of 10,000 moves, or of a million.
          case "tree" ->
              of(
                  "(;"
                      + "(;B[hh](;W[ii]".repeat(5_000 * scale)
                      + "(;C[x]))".repeat(10_000 * scale)
                      + ")",
                  text -> GameNode.fromSgf(text, game.rules()));
          case "psq" ->
              of(GameNotation.toPsq(game), text -> GameNotation.fromPsq(text, game.rules()));
          case "layout" -> of(layout.toString(), Layout::parse);
          case "view" -> of(mines.view().toString(), text -> PlayerView.parse(text, 99 * scale));
          case "minesweeper" -> of(MinesweeperNotation.write(mines), MinesweeperNotation::read);
          case "code" -> of(MinesweeperNotation.toCode(layout), MinesweeperNotation::fromCode);
          default -> of(MinesweeperNotation.toMbf(layout), MinesweeperNotation::fromMbf);
        };
  }

  @Benchmark
  public Object read() {
    return read.get();
  }

  private static <T> Supplier<Object> of(T input, Function<T, Object> reader) {
    return () -> reader.apply(input);
  }
}
