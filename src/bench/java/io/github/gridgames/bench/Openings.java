package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The first moves of a match's games. */
public final class Openings {
  private static final int SPREAD = 6;
  private static final int LARGE = 11;

  /** Reversi has few moves at first, so it takes more of them to make the openings differ. */
  private static final int REVERSI_MOVES = 6;

  /** The side to move is given 45% to 55% of the points. */
  private static final double EVEN = 0.05;

  private Openings() {}

  /** Lines of an arena's name, a tab, and moves such as {@code 8,7 4,7}; used round and round. */
  static IntFunction<List<Cell>> read(Path file, Arena arena) throws IOException {
    List<List<Cell>> openings =
        Files.readAllLines(file).stream()
            .map(line -> line.split("\t"))
            .filter(fields -> fields[0].equals(arena.toString()))
            .map(fields -> Stream.of(fields[1].split(" ")).map(Openings::cell).toList())
            .toList();
    return number -> openings.get(number % openings.size());
  }

  /**
   * On a large board, three to five random marks that a search finds about even at five in a row. A
   * small board starts with a few random moves, or none up to 4x4. Under a variant, the marks on a
   * large board are whole turns about the middle, and need not be even.
   */
  public static List<Cell> random(Arena arena, long seed) {
    Board board = arena.board();
    if (board.rows() < LARGE) {
      Game game = arena.after(List.of());
      MoveStrategy random = new RandomMove(arena.rules(), seed);
      int moves = arena == Arena.REVERSI ? REVERSI_MOVES : 2;
      while (board.rows() > 4 && game.moves().size() < moves) {
        game.play(game.turn(), random);
      }
      return game.moves();
    }
    SplittableRandom random = new SplittableRandom(seed);
    if (arena.rules() instanceof Variant) {
      int corner = (board.rows() - SPREAD) / 2;
      return scatter(arena.after(List.of()), corner, corner, random).moves();
    }
    while (true) {
      Game game = new Game(board, arena == Arena.RENJU ? arena.rules() : new KInARow(5));
      int top = random.nextInt(board.rows() - SPREAD + 1);
      int left = random.nextInt(board.cols() - SPREAD + 1);
      scatter(game, top, left, random);
      // A cheap search weeds out most openings before a deeper one looks.
      if (lead(game, 500) <= 2 * EVEN && lead(game, 5_000) <= EVEN) {
        return game.moves();
      }
    }
  }

  private static Game scatter(Game game, int top, int left, SplittableRandom random) {
    int marks = random.nextInt(3, 6);
    while (game.state() instanceof InProgress state
        && (state.moves().size() < marks || state.movesInTurn() > 0)) {
      Cell cell = new Cell(top + random.nextInt(SPREAD), left + random.nextInt(SPREAD));
      if (game.board().isEmpty(cell)) {
        game.play(cell);
      }
    }
    return game;
  }

  private static double lead(Game game, int steps) {
    return Math.abs(
        new Minimax(game.rules(), Budget.ofSteps(steps)).analyze(game.board(), game.turn()).score()
            - 0.5);
  }

  /** Reads a row and a column, such as {@code 8,7}. */
  static Cell cell(String text) {
    String[] numbers = text.split(",");
    return new Cell(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
  }
}
