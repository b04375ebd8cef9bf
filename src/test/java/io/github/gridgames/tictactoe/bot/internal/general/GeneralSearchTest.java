package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Endgames;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Outcome;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import io.github.gridgames.tictactoe.variant.Vanishing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GeneralSearchTest {
  static Stream<Arguments> games() {
    return Stream.of(
        arguments(OwnVariants.TURNING, 5),
        arguments(OwnVariants.MOVING, 4),
        arguments(OwnVariants.THREE_A_TURN, 12),
        arguments(OwnVariants.FOLLOWING, 7),
        arguments(new Vanishing(5, new KInARow(4)), 8),
        arguments(new Misere(new KInARow(3)), 6),
        arguments(new Pente(), 11),
        arguments(new Ultimate(), 9));
  }

  @ParameterizedTest
  @MethodSource("games")
  void hardBeatsRandomMovesWithBothColors(WinStrategy rules, int side) {
    MoveStrategy hard = Level.HARD.bot(rules, 1);
    MoveStrategy random = new RandomMove(rules, 1);
    for (Mark mark : Mark.values()) {
      // The best of three, since with the last move even random play wins at turning now and then.
      int wins = 0;
      for (int games = 0; games < 3 && wins < 2; games++) {
        Game game = new Game(new Board(side), rules);
        while (!game.isOver() && game.moves().size() < 200) {
          game.play(game.turn(), game.turn() == mark ? hard : random);
        }
        wins += game.winner().filter(mark::equals).isPresent() ? 1 : 0;
      }
      assertThat(wins).as("%s as %s", rules, mark).isEqualTo(2);
    }
  }

  @Test
  void underMisereItKeepsAwayFromItsOwnLines() {
    Board board = new Board(9).place(new Cell(4, 3), Mark.X).place(new Cell(0, 0), Mark.O);
    Minimax bot = new Minimax(new Misere(new KInARow(3)), Budget.ofSteps(30_000));
    List<Analysis> best = bot.analyze(board, Mark.X, 5);
    assertThat(best.stream().map(Analysis::score).distinct()).hasSizeGreaterThan(1);
    List<Cell> liked = new ArrayList<>();
    RootMoves moves = Loops.opened(Loops.state(new Misere(new KInARow(3)), board, Mark.X));
    moves.forEach(move -> liked.add(move.cell()));
    assertThat(liked.indexOf(new Cell(4, 4))).isGreaterThan(liked.size() * 3 / 4);
  }

  @Test
  void whatTheEstimatesProveIsSo() {
    SplitMix random = new SplitMix(3);
    int proved = 0;
    for (WinStrategy rules : List.of(OwnVariants.FOLLOWING, OwnVariants.MOVING, new Pente())) {
      Solver solver = new Solver(rules, Endgames.AMPLE);
      GameState next = Loops.state(rules, new Board(4, 5), Mark.X);
      while (next instanceof InProgress state && state.moves().size() < 20) {
        for (RootMove move : Loops.searched(state, 3_000)) {
          if ((move.isWon() || move.isRefuted())
              && state.play(move.cell()) instanceof InProgress on) {
            boolean moverWins = move.isWon() == (on.turn() == state.turn());
            assertThat(solver.outcome(on)).isEqualTo(moverWins ? Outcome.WIN : Outcome.LOSS);
            proved += Scores.pliesOf(move.score()) > 2 ? 1 : 0;
          }
        }
        next = state.play(state.legalMoves().get(random.nextInt(state.legalMoves().size())));
      }
    }
    assertThat(proved).isGreaterThan(5);
  }

  @Test
  void itTriesEveryReplyToProveAnOpenFour() {
    Board board =
        Board.parse(
            "O.......O/........./........./........./...XXX.../........./........./........./O........");

    Analysis best =
        new Minimax(new Pente(), Budget.ofSteps(60_000))
            .analyze(new Game(board, new Pente(), Mark.X).state());

    assertThat(best.proved()).isTrue();
    assertThat(best.line()).hasSize(3);
    assertThat(best.move()).isIn(new Cell(4, 2), new Cell(4, 6));
  }
}
