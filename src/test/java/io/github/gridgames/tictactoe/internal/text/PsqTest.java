package io.github.gridgames.tictactoe.internal.text;

import static io.github.gridgames.support.Refusals.assertUnreadable;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.support.Games;
import io.github.gridgames.support.Pasted;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsqTest {
  private static final WinStrategy THREE = new ThreeInARow();
  private static final String WRITTEN = "Piskvorky 4x2, 0:0, 0\n3,1,0\n4,2,0\n-1\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        WRITTEN,
        "Piskvorky 4x2, 11:11, 0\n3,1,456\n4,2,60\npbrain-one.exe\n2.zip\n-1\n2,Renju",
        "piskvorky 4X2\n3, 1\n\n 4 , 2,"
      })
  void theColumnComesFirstAndCountsFromOne(String psq) {
    for (String text : Pasted.formsOf(psq)) {
      Game game = GameNotation.fromPsq(text, THREE);
      assertThat(game).hasToString("X to move\n..X.\n...O");
      assertThat(GameNotation.toPsq(game)).isEqualTo(WRITTEN);
    }
  }

  @Test
  void aFoulAsTheLastMoveLoses() {
    String psq =
        "Piskvorky 6x2, 1:1, 0/1,1/1,2/2,1/2,2/4,1/4,2/5,1/5,2/6,1/6,2/3,1".replace('/', '\n');
    assertThat(GameNotation.fromPsq(psq, new Renju()))
        .hasToString("O won by resignation\nXX.XXX\nOO.OOO");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "Piskvorky | Gomoku | 1 | 1 | a first line such as",
        "4x2 | 4x257 | 1 | 13 | the height must be 1 to 256",
        "4x2 | 2x2 | 1 | 11 | does not fit",
        "3,1,0 | 0,1,0 | 2 | 1 | x, which counts from 1, must be 1 to 4",
        "3,1,0 | 1,3,0 | 2 | 3 | y, which counts from 1, must be 1 to 2",
        "4,2,0 | -1,-1,0 | 3 | 1 | not '-1'",
        "4,2,0 | 3,1,0 | 3 | 1 | move 2, 3,1, is illegal",
        "3,1,0 | c1 | 2 | 1 | expected a move such as 8,8,0, but found 'c1'",
        "4,2,0 | 4;2;0 | 3 | 1 | found '4;2;0'",
        "4,2,0 | 4, | 3 | 1 | found '4,'"
      })
  void refusesWithThePlaceAndTheCause(String good, String bad, int line, int column, String cause) {
    assertUnreadable(
        () -> GameNotation.fromPsq(WRITTEN.replace(good, bad), THREE), line, column, cause);
  }

  @Test
  void aGameThatTheFormatCannotHoldIsRefused() {
    Game resigned = Games.after(4);
    resigned.resign(Mark.O);
    Game passed = Games.after(4);
    passed.pass();
    for (Game game :
        List.of(
            resigned,
            passed,
            new Game(new Vanishing(3, THREE)),
            new Game(new Board(3), THREE, Mark.O),
            new Game(Board.parse("XO./.../..."), THREE))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> GameNotation.toPsq(game))
          .withMessageContaining("psq cannot hold");
    }
  }

  @Seeded
  void aGameComesBackWhole(@ForAll("games") Game game) {
    Game loaded = GameNotation.fromPsq(GameNotation.toPsq(game), game.rules());
    assertThat(GameNotation.write(loaded)).isEqualTo(GameNotation.write(game));
  }

  @Provide
  Arbitrary<Game> games() {
    return Games.underEveryRule(7);
  }
}
