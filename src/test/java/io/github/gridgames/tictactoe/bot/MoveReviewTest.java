package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames.Endgame;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

@PropertyDefaults(tries = 100)
class MoveReviewTest {
  private static List<MoveReview> review(Game game) {
    return new Minimax(game.rules(), Endgames.AMPLE).review(game);
  }

  private static Game game(WinStrategy rules, String moves) {
    Game game = new Game(rules);
    GameNotation.readMoves(moves, game.board()).forEach(game::play);
    return game;
  }

  @Seeded
  void eachScoreIsThatOfPlainMinimaxUnderEveryRule(
      @ForAll("endgames") Endgame endgame, @ForAll long seed) {
    MoveStrategy random = new RandomMove(seed);
    Game game =
        Gomoku.playOut(new Game(endgame.board(), endgame.rules(), endgame.turn()), random, random);
    PlainMinimax plain = new PlainMinimax(endgame.rules());

    List<MoveReview> reviews = review(game);

    assertThat(reviews).extracting(MoveReview::move).isEqualTo(game.moves());
    for (int i = 0; i < reviews.size(); i++) {
      InProgress state = (InProgress) game.states().get(i);
      MoveReview review = reviews.get(i);
      assertThat(review.player()).isEqualTo(state.turn());
      assertThat(2 * review.score() - 1)
          .isEqualTo(Integer.signum(plain.scoreAfter(state.board(), state.turn(), review.move())));
      assertThat(2 * review.best().score() - 1)
          .isEqualTo(Integer.signum(plain.score(state.board(), state.turn())));
    }
  }

  @Test
  void theBlunderIsTheSameHoweverTheGameEnds() {
    List<Consumer<Game>> endings =
        List.of(
            game -> {},
            game -> game.resign(Mark.O),
            game -> game.resign(Mark.X),
            game -> game.loseOnTime(Mark.X),
            Game::agreeDraw,
            game -> List.of(game.pass(), game.pass()));
    for (Consumer<Game> ending : endings) {
      Game game = game(new ThreeInARow(), "b2 b3 a3");
      ending.accept(game);
      List<GameState> before = List.copyOf(game.states());

      assertThat(review(game)).extracting(MoveReview::cost).containsExactly(0.0, 0.5, 0.0);
      assertThat(game.states()).isEqualTo(before);
    }
  }

  @Test
  void aPassHasNoReviewAndTheNextMoveIsJudgedForItsPlayer() {
    Game game = game(new ThreeInARow(), "b2");
    game.pass();
    game.play(new Cell(0, 0));

    assertThat(review(game)).extracting(MoveReview::player).containsExactly(Mark.X, Mark.X);
    assertThat(review(game)).extracting(MoveReview::score).containsExactly(0.5, 1.0);
  }

  @Test
  void underMisereOnlyTheCenterKeepsTheDraw() {
    WinStrategy misere = new Misere(new ThreeInARow());
    assertThat(review(game(misere, "b2")).get(0).cost()).isZero();
    assertThat(review(game(misere, "a1")).get(0))
        .returns(0.5, MoveReview::cost)
        .returns(new Cell(1, 1), review -> review.best().move());
  }

  @Test
  void onALargeBoardTheMoveThatIgnoresAThreeCostsMost() {
    Game game = new Game(new Board(15), Gomoku.RULES);
    GameNotation.readMoves("h8 h9 i9 g7 j10 k11 i8 g8 g9 a1 g6", game.board()).forEach(game::play);

    List<MoveReview> reviews = new Minimax(game.rules(), Budget.ofSteps(3_000)).review(game);

    assertThat(reviews).allMatch(review -> review.score() <= review.best().score());
    assertThat(reviews.get(9).cost()).isGreaterThan(0.1);
  }

  @Provide
  Arbitrary<Endgame> endgames() {
    return Endgames.withEmptyCells(7);
  }
}
