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
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.variant.Connect6;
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

class TreeChooserTest {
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
      Game game = new Game(new Board(side), rules);
      while (!game.isOver() && game.moves().size() < 200) {
        game.play(game.turn(), game.turn() == mark ? hard : random);
      }
      assertThat(game.winner()).contains(mark);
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
  void whatTheTreeProvesIsSoThoughItMustForgetMostOfIt() {
    SplitMix random = new SplitMix(3);
    int proved = 0;
    for (WinStrategy rules : List.of(OwnVariants.FOLLOWING, OwnVariants.MOVING, new Connect6())) {
      GameState next = Loops.state(rules, new Board(4, 6), Mark.X);
      WinningSets sets = Loops.learn(rules, next.board());
      while (next instanceof InProgress state && state.moves().size() < 20) {
        MeteredRules metered = Loops.metered(state);
        ProofSearch proofs = new ProofSearch(metered, 1 << 16);
        int[] order = CellOrder.of(state, false);
        RootMoves moves = RootMoves.of(state, state.legalMoves());
        new TreeChooser(metered, proofs, state, order, sets, 20_000, 0)
            .deepen(moves, 1, 5_000, new TurnCheck(metered, proofs, state, order));
        for (RootMove move : moves) {
          if (move.isWon() || move.isRefuted()) {
            Mark winner = move.isWon() ? state.turn() : state.turn().opponent();
            int plies = Scores.pliesOf(move.score());
            int index = metered.indexOf(move.cell());
            assertThat(new ProofSearch(metered, 1 << 16).after(state, 0, index, winner, plies))
                .isPositive();
            proved += plies > 2 ? 1 : 0;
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

  @Test
  void potentialsFollowMarksThatComeAndGo() {
    InProgress state = Loops.state(new Pente(), new Board(6), Mark.X);
    WinningSets sets = Loops.learn(new Pente(), state.board());
    Potentials followed = new Potentials(Loops.metered(state), sets, state.board(), false);
    SplitMix random = new SplitMix(1);
    Board board = state.board();
    for (int i = 0; i < 200; i++) {
      Cell cell = new Cell(random.nextInt(6), random.nextInt(6));
      int owner = random.nextInt(4);
      board = board.without(cell);
      board = owner < 2 ? board.place(cell, MeteredRules.markOf(owner)) : board;
      if (i % 5 == 0) {
        followed.show(board);
        Potentials fresh = new Potentials(Loops.metered(state), sets, board, true);
        assertThat(followed.lead(0)).isEqualTo(fresh.lead(0));
        assertThat(followed.gain(1, i % 36)).isEqualTo(fresh.gain(1, i % 36));
      }
    }
  }

  @Test
  void aFewGamesShowTheHabitsOfARule() {
    assertThat(habitsOf(new Connect6(), 19)).isEqualTo(new Habits(2, 1, true));
    assertThat(habitsOf(OwnVariants.THREE_A_TURN, 12).turnLength()).isEqualTo(3);
    assertThat(habitsOf(new Pente(), 19).marksStay()).isFalse();
  }

  private static Habits habitsOf(WinStrategy rules, int side) {
    InProgress state = Loops.state(rules, new Board(side), Mark.X);
    return Habits.of(Loops.metered(state), state, CellOrder.of(state, false));
  }
}
