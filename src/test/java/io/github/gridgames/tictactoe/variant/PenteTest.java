package io.github.gridgames.tictactoe.variant;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PenteTest {
  private static final Board STAR =
      Board.parse(
          """
          X..X..X
          .O.O.O.
          ..OOO..
          XOO.OOX
          ..OOO..
          .O.O.O.
          X..X..X
          """);

  @Test
  void oneMarkTakesPairsInAllEightDirectionsAndFivePairsWin() {
    Game game = new Game(STAR, new Pente(), Mark.X);
    assertThat(((Won) game.play(new Cell(3, 3))).line()).isEmpty();
    assertThat(game).isWonBy(Mark.X);
    assertThat(game.board().cellsOf(Mark.O)).isEmpty();
    game.undo();
    assertThat(game.board()).isEqualTo(STAR);
  }

  @ParameterizedTest
  @CsvSource({
    "XOO..., X, 3, X..X..",
    "XO.X.., O, 2, XOOX..",
    "XOOO.., X, 4, XOOOX.",
    "XO...., X, 2, XOX...",
    "OO...., X, 2, OOX..."
  })
  void onlyClosingAPairTakesIt(String before, Mark turn, int col, String after) {
    Game game = new Game(Board.parse(before), new Pente(), turn);
    game.play(new Cell(0, col));
    assertThat(game).looksLike(after).hasTurn(turn.opponent());
  }

  /** The twin counts the pairs as they go. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "....../....../....../....../....../......",
        "XOO.XOO./OXX.OXX./XOO.XOO./OXX.OXX./..XOO..."
      })
  void aGameIsWonByTheFifthPairSinceTheStartOrByFiveInARow(String start) {
    Random random = new Random(5);
    int winsByPairs = 0;
    for (int round = 0; round < 100; round++) {
      Game game = new Game(Board.parse(start), new Pente(), Mark.values()[round % 2]);
      Map<Mark, Integer> taken = new HashMap<>();
      while (game.state() instanceof InProgress state) {
        Mark enemy = state.turn().opponent();
        game.play(state.legalMoves().get(random.nextInt(state.legalMoves().size())));
        int lost = state.board().cellsOf(enemy).size() - game.board().cellsOf(enemy).size();
        boolean byPairs = taken.merge(enemy, lost / 2, Integer::sum) >= 5;
        assertThat(game.winner())
            .isEqualTo(byPairs ? Optional.of(state.turn()) : new KInARow(5).winner(game.board()));
        winsByPairs += byPairs ? 1 : 0;
      }
    }
    assertThat(winsByPairs).isPositive();
  }

  @Test
  void aBoardOnWhichNobodyCanWinIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(new Board(3), new Pente()))
        .withMessageContaining("3x3");
  }
}
