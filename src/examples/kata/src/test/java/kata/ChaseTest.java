package kata;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.github.gridgames.Cell;
import io.github.gridgames.testkit.VariantContract;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import org.junit.jupiter.api.Test;

class ChaseTest implements VariantContract {
  @Override
  public Variant rules() {
    return new Chase();
  }

  @Test
  void aMoveSharesARowOrAColumnWithTheOneBefore() {
    Game game = new Game(rules());
    game.play(new Cell(0, 0));
    ForbiddenMove refusal = assertThrows(ForbiddenMove.class, () -> game.play(new Cell(1, 1)));
    assertEquals("it shares no row or column with the last move", refusal.reason());
    game.play(new Cell(2, 0));
    assertThat(game).looksLike("X../.../O..");
  }

  @Test
  void aPlayerWithNoSuchCellPlaysAnywhere() {
    Game game = new Game(Board.parse(".OX/O../X.."), rules(), Mark.O);
    game.play(new Cell(0, 0));
    assertEquals(game.board().emptyCells(), game.legalMoves());
  }
}
