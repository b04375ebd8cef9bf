package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Endgames.Endgame;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnalysisTest {
  @Seeded
  void namesTheMoveOfChooseAndClaimsOnlyWhatIsTrue(
      @ForAll("endgames") Endgame endgame, @ForAll @IntRange(min = 1, max = 3_000) int steps) {
    Minimax bot = new Minimax(endgame.rules(), Budget.ofSteps(steps));
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    Analysis analysis = bot.analyze(endgame.board(), endgame.turn());
    assertThat(analysis.move()).isEqualTo(bot.choose(endgame.board(), endgame.turn()));
    endgame.assertTruthOf(analysis, plain);
    if (analysis.proved()) {
      assertThat(2 * analysis.score() - 1)
          .isEqualTo(Integer.signum(plain.score(endgame.board(), endgame.turn())));
    }
    assertThat(bot.analyze(endgame.board(), endgame.turn(), 3))
        .allSatisfy(other -> endgame.assertTruthOf(other, plain));
  }

  @Seeded
  void provesEveryMoveOfAnEndgameAndPutsTheBestFirst(@ForAll("endgames") Endgame endgame) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    List<Analysis> all =
        new Minimax(endgame.rules(), Endgames.AMPLE).analyze(endgame.board(), endgame.turn(), 100);
    assertThat(all)
        .extracting(Analysis::move)
        .containsExactlyInAnyOrderElementsOf(plain.moves(endgame.board(), endgame.turn()));
    assertThat(all).isSortedAccordingTo(Comparator.comparingDouble(Analysis::score).reversed());
    assertThat(all).allSatisfy(analysis -> endgame.assertTruthOf(analysis, plain));
    // Beside a win in one, the other moves get only a glance.
    assertThat(all.get(0).line().size() == 1 && all.get(0).score() == 1 ? all.subList(0, 1) : all)
        .allMatch(Analysis::proved);
  }

  @ParameterizedTest
  @MethodSource("fiveInARow")
  @Tag("slow")
  void aProvedLineOnALargeBoardEndsAsItSays(WinStrategy rules) {
    Minimax bot = new Minimax(rules, Budget.ofSteps(1_500));
    int proofs = 0;
    for (String opening : Gomoku.EVEN_OPENINGS) {
      Game game = new Game(Gomoku.board(opening), rules);
      while (!game.isOver() && game.moves().size() < 60) {
        Analysis analysis = bot.analyze(game.board(), game.turn());
        GameState end = game.state();
        for (Cell move : analysis.line()) {
          end = end.play(move);
        }
        if (analysis.proved()) {
          assertThat(((Won) end).winner())
              .isEqualTo(analysis.score() == 1 ? game.turn() : game.turn().opponent());
          proofs += analysis.line().size() > 5 ? 1 : 0;
        }
        game.play(analysis.move());
      }
    }
    assertThat(proofs).isGreaterThan(5);
  }

  @Test
  void aProvedLineSpendsNoFourThatItCanDoWithout() {
    Board board = Gomoku.board("h8 i9 i7 g9 h9 h10 j8 g8 h6 g5 g10 i11 f8 g7 g6 f11");
    Analysis analysis = new Minimax(Gomoku.RULES, Budget.ofSteps(500)).analyze(board, Mark.X);
    assertThat(analysis.score()).isEqualTo(1);
    assertThat(analysis.line()).hasSizeLessThanOrEqualTo(15);
  }

  static Stream<WinStrategy> fiveInARow() {
    return Stream.of(Gomoku.RULES, new ExactlyKInARow(5), new Renju());
  }

  @Test
  void besideAWinInOneTheOtherMovesNeedNoBudgetToEnd() {
    Board board = Gomoku.board("h8 g8 i8 a1 j8 a15 k8 o1");
    for (WinStrategy rules : List.of(Gomoku.RULES, Gomoku.RULES::winner)) {
      List<Analysis> best =
          new Minimax(rules, Budget.ofSteps(Long.MAX_VALUE)).analyze(board, Mark.X, 3);
      assertThat(best).extracting(Analysis::move).hasSize(3).doesNotHaveDuplicates();
      assertThat(best.get(0)).isEqualTo(new Analysis(List.of(Gomoku.cell("l8")), 1, true));
    }
  }

  @Test
  void aBotForOneGameSurvivesUndoAndOtherBoards() {
    MoveStrategy bot = new Minimax(new KInARow(3), Endgames.AMPLE).forOneGame();
    PlainMinimax plain = new PlainMinimax(new KInARow(3));
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      Board board =
          Endgames.fill(new Board(3, i % 50 == 0 ? 4 : 3), new KInARow(3), 4 + i % 5, random)
              .orElseThrow();
      Mark turn = Mark.values()[i % 2];
      assertThat(plain.scoreAfter(board, turn, bot.choose(board, turn)))
          .isEqualTo(plain.score(board, turn));
    }
  }

  @Test
  void badValuesAreRefusedByName() {
    List<Cell> line = List.of(new Cell(0, 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Analysis(List.of(), 1, true))
        .withMessageContaining("empty");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Analysis(line, Double.NaN, false))
        .withMessageContaining("NaN");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Analysis(line, 0.7, true))
        .withMessageContaining("0.7");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Minimax(Gomoku.RULES).analyze(new Board(5), Mark.X, 0))
        .withMessageContaining("is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Level.withSkill(21, Gomoku.RULES, 1))
        .withMessageContaining("21");
  }

  @Provide
  Arbitrary<Endgame> endgames() {
    return Endgames.withEmptyCells(8);
  }
}
