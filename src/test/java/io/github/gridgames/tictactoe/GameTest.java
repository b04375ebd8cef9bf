package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  private static final WinStrategy CLASSIC = new ThreeInARow();

  @Test
  void aNewGameIsEmptyWithXToMove() {
    Game game = new Game(CLASSIC);
    assertThat(game)
        .hasTurn(Mark.X)
        .looksLike(".../.../...")
        .hasToString("X to move\n...\n...\n...");
    assertThat(game.state().lastMove()).isEmpty();
    assertThat(game.rules()).isSameAs(CLASSIC);
    assertThat(game.undo()).isFalse();
    assertThat(game.moves()).isEmpty();
  }

  @Test
  void aFullBoardWithoutALineIsADraw() {
    Game game = Games.after(0, 1, 2, 4, 3, 5, 7, 6, 8);
    assertThat(game).isDrawn().hasToString("Draw\nXOX\nXOO\nOXX");
    assertThat(game.state().lastMove()).contains(Games.cell(8));
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(game::turn)
        .withMessage("The game is over: it is a draw");
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> game.play(Games.cell(0)));
  }

  @Test
  void undoReopensAFinishedGame() {
    Game game = Games.after(6, 0, 7, 1, 8);
    assertThat(game).hasToString("X won\nOO.\n...\nXXX");
    assertThat(game.state().lastMove()).contains(Games.cell(8));
    assertThat(game.undo()).isTrue();
    assertThat(game).hasTurn(Mark.X).looksLike("OO./.../XX.");
    assertThat(game.winner()).isEmpty();
    assertThat(game.state().lastMove()).contains(Games.cell(1));
  }

  @Seeded
  void undoRetracesEveryState(@ForAll("games") Game played) {
    Game game = new Game(new Board(played.board().rows(), played.board().cols()), played.rules());
    Deque<GameState> states = new ArrayDeque<>();
    for (Cell move : played.moves()) {
      states.push(game.state());
      assertThat(game.play(game.turn(), move)).isSameAs(game.state());
    }
    assertThat(game.state()).isEqualTo(played.state()).hasSameHashCodeAs(played.state());
    while (game.undo()) {
      assertThat(game.board().emptyCells()).isEqualTo(states.peek().board().emptyCells());
      assertThat(game.state()).isEqualTo(states.pop());
      assertThat(game.moves()).isEqualTo(played.moves().subList(0, states.size()));
    }
    assertThat(states).isEmpty();
  }

  @Test
  void movesAreCheckedInOrderAndLeaveNoTrace() {
    Game game = Games.after(4);
    GameState before = game.state();
    assertThatExceptionOfType(NotYourTurn.class)
        .isThrownBy(() -> game.play(Mark.X, new Cell(9, 9)))
        .withMessage("It is O's turn, not X's")
        .matches(refusal -> refusal.player() == Mark.X && refusal.turn() == Mark.O);
    assertThatExceptionOfType(OutOfBounds.class)
        .isThrownBy(() -> game.play(Mark.O, new Cell(9, 9)));
    assertThatExceptionOfType(CellOccupied.class)
        .isThrownBy(() -> game.play(Mark.O, Games.cell(4)));
    assertThat(game.state()).isSameAs(before);
    assertThat(game.moves()).containsExactly(Games.cell(4));
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(() -> Games.after(0, 3, 1, 4, 2).play(Mark.X, new Cell(9, 9)))
        .matches(refusal -> refusal.result().equals("X won"));
  }

  @Test
  void theCountsGiveTheTurnAndUndoStopsAtTheStart() {
    Game game = new Game(Board.parse("X../.../..."), CLASSIC);
    assertThat(game).hasTurn(Mark.O);
    assertThat(game.undo()).isFalse();
    assertThat(new Game(Board.parse("XX./.../..."), CLASSIC, Mark.X)).hasTurn(Mark.X);
    assertThat(new Game(Board.parse("XXX/OO./..."), CLASSIC)).isWonBy(Mark.X);
    assertThat(new Game(Board.parse("XOX/XOO/OXX"), CLASSIC)).isDrawn();
  }

  @ParameterizedTest
  @CsvSource({
    "XX./.../..., 2 X and 0 O",
    "O../.../..., 0 X and 1 O",
    "XXX/OOO/..., Both X and O have a line",
    "XXX/OO./O.., X has a line",
    "OOO/XX./XX., O has a line",
    "../.., A line of 3 does not fit a 2x2 board"
  })
  void aStartThatCannotBeIsRefused(String board, String cause) {
    for (WinStrategy rules :
        List.of(CLASSIC, new KInARow(3), new ExactlyKInARow(3), new Misere(CLASSIC))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> new Game(Board.parse(board), rules))
          .withMessageContaining(cause);
    }
  }

  @Test
  void statesThatDifferInAnyWayAreUnequal() {
    WinStrategy lineless = CLASSIC::winner;
    WinStrategy oWins = board -> Optional.of(Mark.O);
    Board row = Board.parse("XXX/OO./...");
    List<GameState> states =
        List.of(
            Games.after().state(),
            new Game(new Board(3), CLASSIC, Mark.O).state(),
            new Game(new Board(4), CLASSIC).state(),
            Games.after(0, 4, 8).state(),
            Games.after(8, 4, 0).state(),
            Games.after(0, 3, 1, 4, 2).state(),
            Games.after(0, 3, 2, 4, 1).state(),
            Games.after(0, 3, 1, 5, 2).state(),
            new Game(row, oWins).state(),
            new Game(row, CLASSIC).state(),
            Games.after(0, 1, 2, 4, 3, 5, 7, 6, 8).state(),
            Games.after(0, 1, 2, 4, 3, 5, 8, 6, 7).state(),
            Games.after(1, 0, 3, 2, 5, 4, 6, 7, 8).state());
    assertThat(states.stream().map(GameState::hashCode)).doesNotHaveDuplicates();
    assertThat(states).allMatch(state -> states.stream().filter(state::equals).count() == 1);
    assertThat(new Game(lineless).state()).isNotEqualTo(Games.after().state());
    assertThat(new Game(row, lineless).state())
        .isNotIn(new Game(row, CLASSIC).state(), new Game(row, oWins).state());
  }

  @Test
  void nullIsNeverAccepted() {
    Game game = Games.after(0, 3, 1, 4, 2);
    assertThatNullPointerException().isThrownBy(() -> new Game(null)).withMessage("rules");
    assertThatNullPointerException().isThrownBy(() -> new Game(null, CLASSIC)).withMessage("start");
    assertThatNullPointerException()
        .isThrownBy(() -> new Game(new Board(3), CLASSIC, null))
        .withMessage("turn");
    assertThatNullPointerException().isThrownBy(() -> game.play(null)).withMessage("cell");
    assertThatNullPointerException()
        .isThrownBy(() -> game.play(null, Games.cell(8)))
        .withMessage("player");
    assertThatNullPointerException()
        .isThrownBy(() -> game.play(Mark.O, (MoveStrategy) null))
        .withMessage("bot");
  }

  @Provide
  Arbitrary<Game> games() {
    return Games.underEveryRule(7);
  }
}
