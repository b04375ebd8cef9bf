package io.github.gridgames.bench;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How many won renju positions {@link Minimax} proves. A file has one on each line, with tabs
 * between the side to move, the stones as moves in turn from Black ({@code h8i9g7}), and the plies
 * of a known win.
 */
final class RenjuPuzzles {
  private static final int SIDE = 15;
  private static final int SHORT_PLIES = 9;
  private static final int WARM_UP_PUZZLES = 200;

  private record Puzzle(String text, Board board, Mark turn, int plies) {
    static Puzzle parse(String line) {
      String[] fields = line.split("\t");
      Board board = new Board(SIDE);
      Mark mark = Mark.X;
      for (String stone : fields[1].split("(?=[a-z])")) {
        int row = SIDE - Integer.parseInt(stone.substring(1));
        board = board.place(new Cell(row, stone.charAt(0) - 'a'), mark);
        mark = mark.opponent();
      }
      return new Puzzle(line, board, Mark.valueOf(fields[0]), Integer.parseInt(fields[2]));
    }
  }

  private RenjuPuzzles() {}

  static void run(Path file, int millis) throws IOException {
    List<Puzzle> puzzles = Files.readAllLines(file).stream().map(Puzzle::parse).toList();
    Minimax bot = new Minimax(new Renju(), Budget.of(Duration.ofMillis(millis)));
    puzzles.stream().limit(WARM_UP_PUZZLES).forEach(each -> bot.analyze(each.board, each.turn));
    Timings timings = new Timings();
    int missed = 0;
    int shortMissed = 0;
    for (Puzzle puzzle : puzzles) {
      Analysis best = timings.time(() -> bot.analyze(puzzle.board, puzzle.turn));
      if (!best.proved() || best.score() < 1) {
        System.out.printf("%s\tmissed, with a score of %.3f%n", puzzle.text, best.score());
        missed++;
        shortMissed += puzzle.plies <= SHORT_PLIES ? 1 : 0;
      }
    }
    System.out.printf(
        "Proved %d of %d; %d of the misses are wins in %d plies or fewer; %s%n",
        puzzles.size() - missed, puzzles.size(), shortMissed, SHORT_PLIES, timings);
  }
}
