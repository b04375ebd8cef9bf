package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PassTest {
  /** Black's only cell is a foul, and White wins there. */
  private static final Board PUZZLE = Board.parse("OXXOXO/XOOOXO/XXX.XX/OXOOXO/XOXOOX");

  @Test
  void aPassGivesUpTheTurnAndIsAStateButNoMove() {
    Game game = Games.after(4);
    GameState before = game.state();
    GameState passed = game.pass();
    assertThat(game).hasTurn(Mark.X);
    assertThat(passed.lastMove()).contains(Games.cell(4));
    GameState last = game.play(Games.cell(0));
    assertThat(game.states()).containsExactly(game.start(), before, passed, last);
    assertThat(game.moves()).containsExactly(Games.cell(4), Games.cell(0));
    assertThat(game.pass()).isInstanceOf(InProgress.class);
  }

  @Test
  void twoInARowAreADrawByAgreement() {
    Game game = Games.after();
    game.pass();
    game.play(Games.cell(4));
    game.undo();
    assertThat(((Draw) game.pass()).ending()).isEqualTo(Ending.AGREEMENT);
    assertThatExceptionOfType(GameOver.class).isThrownBy(game::pass);
  }

  @Test
  void aPassThatIsSentTwiceIsRefused() {
    Game game = Games.after();
    game.pass(Mark.X);
    assertThatExceptionOfType(NotYourTurn.class).isThrownBy(() -> game.pass(Mark.X));
    assertThat(game).hasTurn(Mark.O);
  }

  static Stream<WinStrategy> rulesWithoutPasses() {
    WinStrategy three = new ThreeInARow();
    WinStrategy lambda = three::winner;
    return Stream.of(
        new Misere(three), new Gravity(new KInARow(4)), lambda, new Vanishing(3, three));
  }

  @ParameterizedTest
  @MethodSource("rulesWithoutPasses")
  void onlyTheRulesOfLinesLetAPlayerPass(WinStrategy rules) {
    Game game = new Game(rules);
    assertThatExceptionOfType(IllegalMove.class)
        .isThrownBy(game::pass)
        .withMessage("X may not pass: the rules do not allow it");
    assertThat(game.states()).hasSize(1);
  }

  @Test
  void aPassToAPlayerWithoutAMoveIsPlayedOut() {
    WinStrategy onlyX =
        new WinStrategy() {
          @Override
          public Optional<Mark> winner(Board board) {
            return Optional.empty();
          }

          @Override
          public boolean allows(Board board, Cell cell, Mark mark) {
            return mark == Mark.X;
          }

          @Override
          public boolean allowsPass() {
            return true;
          }
        };
    assertThat(((Draw) new Game(onlyX).pass()).ending()).isEqualTo(Ending.PLAYED_OUT);
  }

  @Test
  void aStartWithOnlyFoulsForBlackIsWhitesTurn() {
    Game game = new Game(PUZZLE, new Renju(), Mark.X);
    assertThat(((InProgress) game.state()).start()).isSameAs(game.start());
    game.play(Mark.O, new Cell(2, 3));
    assertThat(game).isWonBy(Mark.O);
    game.undo();
    assertThat(game).hasTurn(Mark.O);
  }

  static Stream<WinStrategy> renjus() {
    return Stream.of(new Renju(), new Misere(new Gravity(new Renju())));
  }

  @ParameterizedTest
  @MethodSource("renjus")
  void blacksForcedPassIsPartOfWhitesMoveAndCountsAsTheFirstOfTwo(WinStrategy renju) {
    Game game = new Game(Board.parse("XX.XXX."), renju, Mark.O);
    GameState again = game.play(new Cell(0, 6));
    assertThat(game).hasTurn(Mark.O);
    assertThat(game.states()).containsExactly(game.start(), again);
    game.undo();
    game.redo();
    assertThat(game.state()).isEqualTo(again);
    if (renju.allowsPass()) {
      assertThat(((Draw) game.pass()).ending()).isEqualTo(Ending.AGREEMENT);
      game.undo();
    }
    assertThat(((Draw) game.play(new Cell(0, 2))).ending()).isEqualTo(Ending.PLAYED_OUT);
  }
}
