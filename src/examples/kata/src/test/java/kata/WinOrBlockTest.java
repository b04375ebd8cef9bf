package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;

import io.github.gridgames.testkit.MoveStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import org.junit.jupiter.api.Test;

class WinOrBlockTest implements MoveStrategyContract {
  @Override
  public MoveStrategy bot() {
    return new WinOrBlock(rules());
  }

  @Override
  public boolean takesWins() {
    return true;
  }

  @Test
  void blocks() {
    Game game = new Game(Board.parse("O../.../XX."), rules());
    game.play(Mark.O, bot());
    assertThat(game).looksLike("O../.../XXO");
  }
}
