package selfplay.common;

import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.WinStrategy;

/** The games on offer. The names are stored, so they never change. */
public enum Rules {
  K_IN_A_ROW("k-in-a-row %s", 3),
  CONNECT_FOUR("gravity k-in-a-row %s", 4),
  RENJU("renju", 5);

  private final String words;
  private final int usualK;

  /** The words are the library's name for the rules, with a place for k. */
  Rules(String words, int usualK) {
    this.words = words;
    this.usualK = usualK;
  }

  WinStrategy winStrategy(int k) {
    return GameNotation.readRules(words.formatted(k));
  }

  Setup usualSetup() {
    Board board = winStrategy(usualK).startingBoard();
    return new Setup(board.rows(), board.cols(), usualK, this);
  }
}
