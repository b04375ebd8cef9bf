package selfplay.common;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.WinStrategy;

/** A board's size, and the length of a winning line. */
public record Size(int rows, int cols, int k) {
  private static final int MAX_SIDE = 19;

  /** Reads the optional fields, and refuses what the library would. */
  public static Size from(JsonBody body) {
    Size size =
        new Size(
            body.integer("rows", 1, MAX_SIDE, 3),
            body.integer("cols", 1, MAX_SIDE, 3),
            body.integer("k", 1, MAX_SIDE, 3));
    try {
      size.newGame();
    } catch (IllegalArgumentException unplayable) {
      throw Problem.badRequest(String.valueOf(unplayable.getMessage()));
    }
    return size;
  }

  public WinStrategy rules() {
    return new KInARow(k);
  }

  public Game newGame() {
    return new Game(new Board(rows, cols), rules());
  }
}
