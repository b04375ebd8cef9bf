package io.github.gridgames.tictactoe.bot.internal.general;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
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

class TurnGuardTest {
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

  @ParameterizedTest
  @CsvSource({
    "pente, k10 a19 c3 b19 e3 c19 g3 d19, e19",
    "pente, a1 a19 b1 b19 c1 c19 d1 d19, e1",
    "connect6, k10 a19 b19 c3 e3 c19 d19 g3, e19 f19",
    "vanishing 3 three-in-a-row, b2 a3 c1 a2, a1",
    "misere misere pente, k10 a19 c3 b19 e3 c19 g3 d19, e19"
  })
  void underBuiltInRulesNoBudgetIsTooSmallForAWinOrABlock(String name, String moves, String right) {
    WinStrategy rules = GameNotation.readRules(name);
    Game game = GameNotation.fromMoves(moves, rules.startingBoard(), rules);
    for (int steps : List.of(1, 100, 10_000)) {
      assertThat(new Minimax(rules, Budget.ofSteps(steps)).choose((InProgress) game.state()))
          .isIn(GameNotation.readMoves(right, game.board()));
    }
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
