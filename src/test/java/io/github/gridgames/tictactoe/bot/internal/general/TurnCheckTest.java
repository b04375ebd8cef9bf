package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.Level;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.RandomMove;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import io.github.gridgames.tictactoe.variant.Ultimate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TurnCheckTest {
  @ParameterizedTest
  @CsvSource({"33, 32, 32", "33, 0, 32", "256, 255, 0"})
  void aWinInOneIsSeenAnywhereOnAnyBoard(int side, int row, int col) {
    Cell cell = new Cell(row, col);
    WinStrategy rules = board -> board.markAt(cell);
    assertThat(Level.HARD.bot(rules, 1).choose(new Board(side), Mark.X)).isEqualTo(cell);
    assertThat(new Minimax(rules, Budget.ofSteps(Long.MAX_VALUE)).choose(new Board(side), Mark.X))
        .isEqualTo(cell);
  }

  @Test
  void soIsAThreatOfOne() {
    Cell cell = new Cell(39, 0);
    WinStrategy rules = board -> board.markAt(cell).filter(Mark.O::equals);
    assertThat(Level.MEDIUM.bot(rules, 1).choose(new Board(40), Mark.X)).isEqualTo(cell);
  }

  static Stream<Variant> twoMarksATurn() {
    return Stream.of(new Connect6(), OwnVariants.SECRET_SIX);
  }

  @ParameterizedTest
  @MethodSource("twoMarksATurn")
  void mediumWinsWithTwoMarksAndBlocksWithTwo(Variant rules) {
    Board board =
        Board.parse(
            """
            O.......O
            .........
            ..XXXX...
            .........
            .........
            .........
            .........
            .........
            O.O...O..
            """);
    MoveStrategy bot = Level.MEDIUM.bot(rules, 1);
    Game attack = new Game(board, rules, Mark.X);
    attack.play(Mark.X, bot);
    attack.play(Mark.X, bot);
    assertThat(attack.winner()).contains(Mark.X);

    Game defense = new Game(board, rules, Mark.O);
    defense.play(Mark.O, bot);
    defense.play(Mark.O, bot);
    for (Cell first : defense.legalMoves()) {
      InProgress halfway = (InProgress) defense.state().play(first);
      assertThat(halfway.legalMoves()).noneMatch(second -> halfway.play(second) instanceof Won);
    }
  }

  @Test
  void underEveryVariantMediumTakesAWinAndAvoidsALossThatCanBeAvoided() {
    int threats = 0;
    for (WinStrategy rules : List.of(new Pente(), new Ultimate(), OwnVariants.FOLLOWING)) {
      MoveStrategy medium = Level.MEDIUM.bot(rules, 1);
      MoveStrategy random = new RandomMove(rules, 1);
      for (int round = 0; round < 3; round++) {
        Game game = new Game(new Board(rules instanceof Ultimate ? 9 : 7), rules);
        while (game.state() instanceof InProgress state) {
          int best = state.legalMoves().stream().mapToInt(c -> worth(state, c)).max().orElseThrow();
          if (state.legalMoves().stream().anyMatch(cell -> worth(state, cell) < best)) {
            assertThat(worth(state, medium.choose(state))).as("%s", state).isEqualTo(best);
            threats++;
          }
          game.play(game.turn(), random);
        }
      }
    }
    assertThat(threats).isGreaterThan(20);
  }

  /** 1 if the move wins, -1 if a reply does, and else 0. */
  private static int worth(InProgress state, Cell cell) {
    GameState next = state.play(cell);
    if (next instanceof InProgress on) {
      return on.legalMoves().stream().anyMatch(reply -> on.play(reply) instanceof Won) ? -1 : 0;
    }
    return next instanceof Won ? 1 : 0;
  }
}
