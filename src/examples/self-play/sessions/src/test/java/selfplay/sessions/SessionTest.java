package selfplay.sessions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import selfplay.common.GameView;
import selfplay.common.Rules;
import selfplay.common.Setup;

class SessionTest {
  private final Settings settings =
      new Settings(new Setup(3, 3, 3, Rules.K_IN_A_ROW), Bot.MINIMAX, Bot.RANDOM, 0);
  private final Session session = Session.created("a", settings).started().after(new Cell(1, 1));

  @Test
  void eachSideHasItsOwnBot() {
    assertThat(settings.bot(Mark.X)).isInstanceOf(Minimax.class);
    assertThat(settings.bot(Mark.O)).isInstanceOf(RandomMove.class);
  }

  @ParameterizedTest
  @CsvSource({"K_IN_A_ROW,3,3,3", "CONNECT_FOUR,6,7,4", "RENJU,15,15,5"})
  void theUsualBoardsAreThoseOfTheReadme(Rules rules, int rows, int cols, int k) {
    Settings.Body body = new Settings.Body();
    body.rules = rules;
    assertThat(body.setup()).isEqualTo(new Setup(rows, cols, k, rules));
  }

  @Test
  void theSameBoardAddsNoMove() {
    assertThat(session.levelWith(engineWith(".../.X./..."))).contains(session);
  }

  @Test
  void aBoardOneMoveAheadAddsThatMove() {
    assertThat(session.levelWith(engineWith("..O/.X./...")).orElseThrow().moves())
        .containsExactly(new Cell(1, 1), new Cell(0, 2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {".../.../...", "X../.../...", "X.O/.X./...", "..../.X../....", "../.X/.."})
  void anyOtherBoardIsNotThisGame(String board) {
    assertThat(session.levelWith(engineWith(board))).isEmpty();
  }

  @Test
  void theEvaluationIsXsWhoeverIsToMove() {
    Session lostForO = session.after(new Cell(0, 1));
    Session lostForX = lostForO.after(new Cell(2, 1)).after(new Cell(0, 0)).after(new Cell(1, 0));
    assertThat(Evaluation.of(session)).isEqualTo(new Evaluation(1, 0.5, true));
    assertThat(Evaluation.of(lostForO)).isEqualTo(new Evaluation(2, 1, true));
    assertThat(Evaluation.of(lostForX)).isEqualTo(new Evaluation(5, 0, true));
    assertThat(Evaluation.of(lostForX.after(new Cell(0, 2)))).isEqualTo(new Evaluation(6, 0, true));
  }

  @Test
  void inRenjuOMovesAgainWhenXHasOnlyAFoulLeft() {
    Setup renju = new Setup(5, 7, 5, Rules.RENJU);
    String moves =
        """
        c1 c2 a3 d4 f1 b4 b5 d2 b2 d1 e5 d5 g2 g5 e4 g3 g4
        f4 a1 a2 b3 g1 f3 e1 e2 b1 c3 f2 c5 c4 e3 f5 a4 a5
        """;
    Session now = Session.created("a", new Settings(renju, Bot.RANDOM, Bot.RANDOM, 0));
    for (Cell move : GameNotation.readMoves(moves, now.state().board())) {
      now = now.after(move);
    }
    assertThat(Snapshot.of(now).moves().get(33).player()).isEqualTo(Mark.O);
    assertThat(Snapshot.of(now).turn()).isEqualTo(Mark.O);
    assertThat(Snapshot.of(now.after(new Cell(2, 3))).winner()).isEqualTo(Mark.O);
  }

  private static GameView engineWith(String board) {
    return GameView.of("a", new Game(Board.parse(board), new KInARow(3)).state());
  }
}
