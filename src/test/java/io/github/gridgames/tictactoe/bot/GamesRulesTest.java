package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A bot or a solver that is given a state goes by that game's rules. */
class GamesRulesTest {
  private static final WinStrategy THREE = new KInARow(3);

  @Test
  void aRandomMoveWithoutRulesObeysTheGame() {
    for (Game game :
        List.of(
            new Game(new Board(6, 7), new Gravity(new KInARow(4))),
            new Game(new Board(9), new Ultimate()))) {
      MoveStrategy random = new RandomMove(1);
      assertThat(Gomoku.playOut(game, random, random).moves()).hasSizeGreaterThan(6);
    }
  }

  @Test
  void builtInRulesThatDifferAreRefusedByName() {
    for (WinStrategy other :
        List.of(new Misere(THREE), new Gravity(THREE), new Vanishing(3, THREE))) {
      Game game = new Game(other);
      List<Runnable> calls =
          List.of(
              () -> game.play(Mark.X, new Minimax(THREE)),
              () -> game.play(Mark.X, new Minimax(THREE).forOneGame()),
              () -> game.play(Mark.X, Level.EASY.bot(THREE)),
              () -> new Minimax(THREE).search(game.state()),
              () -> new Minimax(THREE).review(game),
              () -> new Solver(THREE).outcome(game.state()),
              () -> new Solver(THREE).bestPlays(game.state()));
      for (Runnable call : calls) {
        assertThatIllegalArgumentException()
            .isThrownBy(call::run)
            .withMessageContainingAll(other.toString(), "made for " + THREE);
      }
      assertThat(game.moves()).isEmpty();
    }
  }

  @Test
  void anotherSpellingOfTheSameRulesIsTaken() {
    Game game = new Game(new Misere(new Misere(new ThreeInARow())));
    assertThat(new Solver(THREE).outcome(game.state())).isEqualTo(Outcome.DRAW);
  }

  @Test
  void aGameWithRulesOfItsOwnIsPlayedByThose() {
    Game game = new Game(Board.parse("XX./OO./..."), new Misere(THREE)::winner);
    game.play(Mark.X, new Minimax(THREE, Endgames.AMPLE));
    assertThat(game.isOver()).isFalse();
  }

  @Test
  void blackPassesWhereItsOnlyCellIsAFoulAndWhiteWinsThere() {
    Board board = Board.parse("OXXOXO/XOOOXO/XXX.XX/OXOOXO/XOXOOX");
    Solver solver = new Solver(new Renju());

    assertThat(solver.outcome(board, Mark.X)).isEqualTo(Outcome.LOSS);
    assertThat(solver.outcomes(board, Mark.X)).isEmpty();
    for (MoveStrategy bot : botsFor(new Renju())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> bot.choose(board, Mark.X))
          .withMessage("X has no legal move and must pass, so O is to move");
    }
    Board earlier = board.without(new Cell(0, 0));
    assertThat(solver.bestPlay(earlier, Mark.O).score()).isEqualTo(1);
  }

  @Test
  void aBoardThatNoGameStartsFromIsRefused() {
    Board floating = Board.parse("XX./.../O.O");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Minimax(new Gravity(THREE)).choose(floating, Mark.O))
        .withMessageContaining("floats");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Solver(new KInARow(300)).outcome(new Board(256), Mark.X))
        .withMessageContaining("does not fit");
  }

  @Test
  void underAVariantEveryCallWithABoardAndATurnNamesTheOneWithAState() {
    WinStrategy vanishing = new Vanishing(3, THREE);
    GameState state = GameNotation.fromMoves("a2 b1 b2 c2 c3", new Board(3), vanishing).state();
    assertThat(new Solver(vanishing).outcome(state)).isEqualTo(Outcome.LOSS);

    Board board = state.board();
    for (WinStrategy rules : List.of(vanishing, new Misere(vanishing))) {
      botsFor(rules).forEach(bot -> assertNames("choose", () -> bot.choose(board, Mark.O)));
      assertNames("analyze", () -> new Minimax(rules).analyze(board, Mark.O));
      assertNames("analyze", () -> new Minimax(rules).analyze(board, Mark.O, 2));
      assertNames("outcome", () -> new Solver(rules).outcome(board, Mark.O));
      assertNames("outcomes", () -> new Solver(rules).outcomes(board, Mark.O));
      assertNames("bestPlay", () -> new Solver(rules).bestPlay(board, Mark.O));
    }
  }

  private static void assertNames(String call, ThrowingCallable refused) {
    assertThatIllegalArgumentException()
        .isThrownBy(refused)
        .withMessageContaining("call " + call + "(state)");
  }

  private static List<MoveStrategy> botsFor(WinStrategy rules) {
    return List.of(
        new Minimax(rules),
        new Minimax(rules).forOneGame(),
        Level.EASY.bot(rules),
        Level.BEST.bot(rules),
        new RandomMove(rules));
  }
}
