package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.VariantContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import org.junit.jupiter.api.Test;

class FlipTest implements VariantContract {
  @Override
  public Variant rules() {
    return new Flip();
  }

  @Test
  void aMarkTurnsThoseAtItsSidesAndNotThoseAtItsCorners() {
    Game game = new Game(Board.parse("OO./O.X/..."), rules(), Mark.X);
    game.play(new Cell(1, 1));
    assertThat(game).looksLike("OX./XXX/...");
  }
}
