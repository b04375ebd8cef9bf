package kata;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaroTest implements WinStrategyContract {
  @Override
  public WinStrategy rules() {
    return new Caro();
  }

  @Override
  public Board emptyBoard() {
    return new Board(7);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {".XXXXX.", "OXXXXX.", "XXXXXO.", "OXXXXX.O", "X..../.X.../..X../...X./....X"})
  void fiveWinWithAnEndOpenOrAtTheEdge(String diagram) {
    assertThat(rules().winner(Board.parse(diagram))).contains(Mark.X);
  }

  @ParameterizedTest
  @ValueSource(strings = {"OXXXXXO", ".XXXXXX.", ".XXXX.."})
  void aBlockedFiveASixAndAFourDoNot(String diagram) {
    assertThat(rules().winner(Board.parse(diagram))).isEmpty();
  }
}
