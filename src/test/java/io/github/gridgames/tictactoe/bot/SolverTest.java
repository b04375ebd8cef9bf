package io.github.gridgames.tictactoe.bot;

import static io.github.gridgames.support.Refusals.assertCancelledByInterrupt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Endgames.Endgame;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.search.FullSearch;
import io.github.gridgames.tictactoe.bot.internal.line.search.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private static Outcome solve(WinStrategy rules, Board board, Mark turn) {
    return new Solver(rules, Endgames.AMPLE).outcome(board, turn);
  }

  @Seeded
  void agreesWithPlainMinimaxUnderEveryRule(@ForAll("endgames") Endgame endgame) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    Board board = endgame.board();
    Solver solver = new Solver(endgame.rules(), Endgames.AMPLE);
    assertThat(solver.outcome(board, endgame.turn()))
        .isEqualTo(PlainMinimax.outcomeOf(plain.score(board, endgame.turn())));
    Map<Cell, Outcome> outcomes = solver.outcomes(board, endgame.turn());
    assertThat(outcomes.keySet()).containsExactlyElementsOf(plain.moves(board, endgame.turn()));
    outcomes.forEach(
        (cell, outcome) ->
            assertThat(outcome)
                .isEqualTo(PlainMinimax.outcomeOf(plain.scoreAfter(board, endgame.turn(), cell))));
  }

  @Seeded
  void bestPlayIsPlainMinimaxMoveForMove(@ForAll("endgames") Endgame endgame) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    Analysis play =
        new Solver(endgame.rules(), Endgames.AMPLE).bestPlay(endgame.board(), endgame.turn());
    assertThat(play.proved()).isTrue();
    endgame.assertTruthOf(play, plain);
    Board board = endgame.board();
    Mark turn = endgame.turn();
    for (Cell move : play.line()) {
      assertThat(plain.scoreAfter(board, turn, move)).isEqualTo(plain.score(board, turn));
      board = board.place(move, turn);
      turn = plain.after(turn, board);
    }
  }

  @Seeded
  void bestPlaysGivesEveryMoveItsExactLineBestFirst(@ForAll("starts") Endgame endgame) {
    PlainMinimax plain = new PlainMinimax(endgame.rules());
    Board board = endgame.board();
    Solver solver = new Solver(endgame.rules(), Endgames.AMPLE);

    List<Analysis> plays = solver.bestPlays(endgame.state());

    List<Cell> bestFirst = new ArrayList<>(plain.moves(board, endgame.turn()));
    bestFirst.sort(Comparator.comparingInt(move -> -plain.scoreAfter(board, endgame.turn(), move)));
    assertThat(plays).extracting(Analysis::move).isEqualTo(bestFirst);
    for (Analysis play : plays) {
      assertThat(play.proved()).isTrue();
      endgame.assertTruthOf(play, plain);
      assertThat(play.line()).hasSize(plain.length(board, endgame.turn(), play.move()));
    }
    assertThat(solver.outcomes(endgame.state())).isEqualTo(solver.outcomes(board, endgame.turn()));
  }

  @Test
  void aFinishedStateGivesItsResultForTheSideThatWouldMove() {
    Game game = Games.after(0, 3, 1, 4, 2);
    Solver solver = new Solver(game.rules());
    assertThat(solver.outcome(game.state())).isEqualTo(Outcome.LOSS);
    assertThat(solver.outcomes(game.state())).isEmpty();
    assertThat(solver.bestPlays(game.state())).isEmpty();
    assertThatExceptionOfType(GameOver.class).isThrownBy(() -> solver.bestPlay(game.state()));
    game.undo();
    assertThat(solver.outcome(game.resign(Mark.O))).isEqualTo(Outcome.WIN);
  }

  @Test
  void bestPlayCountsTheMovesOfAWinOnAGomokuBoard() {
    Solver solver = new Solver(Gomoku.RULES, Endgames.AMPLE);
    assertThat(solver.bestPlay(Gomoku.board("h8 a1 i8 a15 j9 o1 j10 o15"), Mark.X).line())
        .hasSize(5);
    assertThat(solver.bestPlay(Gomoku.board("h8 a1 i8 a15 j9 o1 j10 o15 j8"), Mark.O).line())
        .hasSize(4);
    assertThatExceptionOfType(GameOver.class)
        .isThrownBy(() -> solver.bestPlay(Board.parse("XXXXX/OOOO."), Mark.O));
  }

  @Test
  void aWinCostsByThePlayAndNotByTheBoard() {
    Solver solver = new Solver(new KInARow(4), Budget.ofSteps(150_000));
    for (int size : List.of(15, 128, 256)) {
      assertThat(solver.outcome(new Board(size), Mark.X)).isEqualTo(Outcome.WIN);
    }
  }

  @Seeded
  void theWindowProofsAgreeWithAlphaBetaOnPositionsTooLargeForPlainMinimax(@ForAll long seed) {
    Random random = new Random(seed);
    int k = 4 + random.nextInt(2);
    Optional<Board> board =
        Endgames.fill(
            new Board(k + random.nextInt(3), k + 1 + random.nextInt(3)),
            new KInARow(k),
            14 + random.nextInt(3),
            random);
    Assume.that(board.isPresent());
    Meter meter = new Meter(Endgames.AMPLE);
    Workspace workspace = Positions.workspace(new KInARow(k), board.get());
    Position position = workspace.setUp(board.get(), Mark.X, meter);
    assertThat(solve(new KInARow(k), board.get(), Mark.X))
        .isEqualTo(
            PlainMinimax.outcomeOf(new FullSearch(position, workspace, meter).outcome(-1, 1)));
  }

  @ParameterizedTest
  @CsvSource({
    "3,3,3,DRAW",
    "4,3,3,WIN",
    "4,4,3,WIN",
    "4,4,4,DRAW",
    "5,5,4,DRAW",
    "6,5,4,WIN",
    "6,6,5,DRAW",
    "8,8,4,WIN",
    "10,10,4,WIN",
    "1,3,3,DRAW",
    "1,1,1,WIN"
  })
  void findsThePublishedValuesOfEmptyBoards(int rows, int cols, int k, Outcome value) {
    assertThat(solve(new KInARow(k), new Board(rows, cols), Mark.X)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"3,3,3,DRAW", "3,4,3,LOSS", "4,4,4,DRAW"})
  void solvesMisereBoards(int rows, int cols, int k, Outcome value) {
    assertThat(solve(new Misere(new KInARow(k)), new Board(rows, cols), Mark.X)).isEqualTo(value);
  }

  @Test
  void provesThreatsOnAGomokuBoard() {
    Board openThree = Gomoku.board("h8 a1 i8 a15 j8");
    for (WinStrategy rules : List.of(new KInARow(5), new ExactlyKInARow(5))) {
      assertThat(solve(rules, openThree, Mark.X)).isEqualTo(Outcome.WIN);
      assertThat(solve(rules, Gomoku.board("h8 a1 i8 a15 j8 o1 h9 o15 h10"), Mark.O))
          .isEqualTo(Outcome.LOSS);
    }
  }

  @Test
  void aFinishedBoardGivesItsResultAndNoMoves() {
    Solver solver = new Solver(new ThreeInARow());
    Board won = Board.parse("XXX/OO./...");
    assertThat(solver.outcome(won, Mark.O)).isEqualTo(Outcome.LOSS);
    assertThat(solver.outcome(Board.parse("XOX/XOO/OXX"), Mark.O)).isEqualTo(Outcome.DRAW);
    assertThat(solver.outcomes(won, Mark.O)).isEmpty();
    assertThat(solver).hasToString("Solver[ThreeInARow[], 10 s]");
  }

  @Test
  void throwsRatherThanGuesses() {
    WinStrategy five = new KInARow(5);
    for (WinStrategy rules : List.of(five, new ExactlyKInARow(5), new Misere(five), five::winner)) {
      for (int size : List.of(8, 15, 256)) {
        Solver solver = new Solver(rules, Budget.ofSteps(3_000));
        assertThatExceptionOfType(BudgetExceeded.class)
            .isThrownBy(() -> solver.outcome(new Board(size), Mark.X));
        assertCancelledByInterrupt(() -> solver.outcomes(new Board(size), Mark.X));
      }
    }
  }

  @Provide
  Arbitrary<Endgame> starts() {
    return Endgames.withEmptyCells(8);
  }

  @Provide
  Arbitrary<Endgame> endgames() {
    return Endgames.withEmptyCells(9);
  }
}
