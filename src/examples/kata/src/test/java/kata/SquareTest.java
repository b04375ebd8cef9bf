package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.WinStrategyContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import org.junit.jupiter.api.Test;

class SquareTest implements WinStrategyContract {
  @Override
  public WinStrategy rules() {
    return new Square();
  }

  @Test
  void aBlockWinsAndARowDoesNot() {
    Game game = new Game(Board.parse("XX../X.../..../OOO."), rules());
    assertThat(game).hasTurn(Mark.X);
    game.play(new Cell(1, 1));
    assertThat(game).isWonBy(Mark.X);
  }
}
