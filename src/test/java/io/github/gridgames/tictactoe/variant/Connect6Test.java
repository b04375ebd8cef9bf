package io.github.gridgames.tictactoe.variant;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Connect6Test {
  @Test
  void afterTheFirstMarkEachSidePlacesTwoAndAnyBoardTellsTheTurn() {
    Game game = new Game(new Board(19), new Connect6());
    StringBuilder turns = new StringBuilder();
    for (int col = 0; col < 11; col++) {
      turns.append(game.turn());
      assertThat(new Game(game.board(), new Connect6())).hasTurn(game.turn());
      game.play(new Cell(0, col));
    }
    assertThat(turns).hasToString("XOOXXOOXXOO");
  }

  @ParameterizedTest
  @ValueSource(strings = {"XXX.XX.", "XXX.XXX"})
  void sixOrMoreWinAtOnce(String row) {
    Game game = new Game(Board.parse(row), new Connect6(), Mark.X);
    assertThat(((Won) game.play(new Cell(0, 3))).line()).isEqualTo(game.board().cellsOf(Mark.X));
  }

  @Test
  void fiveDoNotWin() {
    assertThat(new Game(Board.parse("XXXXX.."), new Connect6(), Mark.O)).hasTurn(Mark.O);
  }

  @Test
  void aBoardThatIsTooSmallOrHasImpossibleCountsIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(new Board(5), new Connect6()))
        .withMessage("A line of 6 does not fit a 5x5 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(Board.parse("XXO...."), new Connect6()))
        .withMessageContaining("2 X and 1 O");
  }
}
