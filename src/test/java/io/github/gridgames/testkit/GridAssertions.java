package io.github.gridgames.testkit;

import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;

/** The entry to the assertions. Import {@code assertThat} from here beside AssertJ's own. */
public final class GridAssertions {
  private GridAssertions() {}

  /** Begins assertions on a board. */
  public static BoardAssert assertThat(Board board) {
    return new BoardAssert(board);
  }

  /** Begins assertions on a game of k in a row. */
  public static GameAssert assertThat(Game game) {
    return new GameAssert(game);
  }

  /** Begins assertions on a game of Minesweeper. */
  public static MinesweeperGameAssert assertThat(MinesweeperGame game) {
    return new MinesweeperGameAssert(game);
  }
}
