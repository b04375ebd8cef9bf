package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.support.Steps;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ExactlyKInARow;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Misere;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A budget in steps gives the same answer on every machine and JDK. The expected values are a
 * record of these searches, not a proof of them: a change that is meant to alter a search replaces
 * them, and any other change must keep them.
 */
class SignatureTest {
  private static WinStrategy rules(String kind, int k) {
    return switch (kind) {
      case "exact" -> new ExactlyKInARow(k);
      case "misere" -> new Misere(new KInARow(k));
      case "lambda" -> new KInARow(k)::winner;
      default -> new KInARow(k);
    };
  }

  @ParameterizedTest
  @CsvSource({
    "free, 4, 4, 4, DRAW in 13 steps",
    "free, 5, 5, 4, DRAW in 22077 steps",
    "free, 6, 5, 4, WIN in 129630 steps",
    "free, 6, 6, 5, DRAW in 30028 steps",
    "free, 9, 9, 4, WIN in 1337 steps",
    "exact, 3, 5, 3, WIN in 52 steps",
    "exact, 4, 5, 4, DRAW in 113 steps",
    "misere, 3, 4, 3, LOSS in 33407 steps",
    "lambda, 3, 3, 3, DRAW in 3539 steps"
  })
  void solvingCostsTheSame(String kind, int rows, int cols, int k, String expected) {
    Engine engine = engine(rules(kind, k), true, null);
    InProgress state = (InProgress) new Game(new Board(rows, cols), rules(kind, k)).state();
    RootMoves moves = engine.movesOf(state, new Meter(Endgames.AMPLE));
    assertThat(
            Steps.answerAndCost(
                400_000, meter -> PlainMinimax.outcomeOf(engine.rootOf(moves, meter).solve(false))))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "k2 m2 i1 j6, 0, k4:10 k5:-49 k5:-35 i5:-83",
    "d5 f7 e10 f10 d7 d6 e6 c8, 0, f9:180 e8:166 e8:50 f8:122",
    "h8 h9 i9 g7 j8 i8 j10 k11 j9 j7, 7, g10:82 k6:-43 g10:14 g10:108",
    "h8 a1 i9 a15 h10 o1, 0, g9:1611 h9:29989 i7:29991 i7:29991",
    "a1 h8 a15 i9 o1 h10 o15 j8, 0, g11:-1817 g11:-29992 g11:-29992 g11:-29992"
  })
  void theSelectiveSearchGivesTheSameScores(String moves, long noise, String expected) {
    StringBuilder found = new StringBuilder();
    for (int steps : List.of(50, 500, 2_000, 8_000)) {
      Engine engine = engine(Gomoku.RULES, false, Skill.of(Skill.HARD));
      InProgress state = (InProgress) new Game(Gomoku.board(moves), Gomoku.RULES, Mark.X).state();
      Meter meter = new Meter(Budget.ofSteps(steps));
      RootMoves ranked = engine.movesOf(state, meter);
      Cell best = engine.rootOf(ranked, noise, meter, meter).choose();
      found.append(GameNotation.writeMoves(List.of(best), state.board()));
      found.append(':').append(ranked.first().score()).append(' ');
    }
    assertThat(found.toString().strip()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "free, 15, 5, 1, h8 g8 f8 e8 d8 c8 b8 a8 i8 j8 k8 l8 m8 n8 o8 a9",
    "free, 15, 5, 1000, h8 g9 g10 i10 f8 i8 f9 i9 i11 h11 f7 f6 e10 i6 i7 f10",
    "exact, 11, 5, 600, f7 g6 g5 e7 f5 f4 d5 e5 e6 g8 d7 c8 d6 d4 c6 b6",
    "free, 6, 4, 3000, c4 d3 d5 b3 c3 c2 c5 c6 b5 e5 a5",
    "free, 20, 7, 400, j11 k11 j10 j12 i11 h12 k10 m12 i12 l9 i10 h10 i9 i8 h9 i13",
    "free, 40, 5, 600, t21 u20 t22 v21 u22 s20 w22 v22 v23 t20 v20 u21 w24 x25 w23 w25",
    "misere, 6, 3, 200, a1 f6 a6 f1 b1 e1 a2 f2 b6 e6 f5 a5 a4 f4 d5 b2",
    "lambda, 5, 4, 200, c3 b4 b2 a5 d4 a4 e5"
  })
  void minimaxPlaysTheSameGame(String kind, int size, int k, int steps, String expected) {
    WinStrategy rules = rules(kind, k);
    assertThat(opening(size, rules, new Minimax(rules, Budget.ofSteps(steps)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "EASY, free, 15, 5, i8 g7 h8 g8 i7 g9 g10 i9 j9 f8 h10 h9 j11 e9 h7 f9",
    "MEDIUM, free, 15, 5, i8 j9 i9 i10 k8 j8 j7 j10 k6 h9 j11 h10 g10 h11 h12 l10",
    "HARD, free, 15, 5, g8 h7 g6 g9 f6 e6 f7 e8 g5 g4 f5 f4 h5 i5 e7 d8",
    "MEDIUM, misere, 4, 3, d2 c1 a4 a1 d4 b3 c4 a2 d1 c2 a3 d3 b2 b4 b1 c3",
    "BEST, free, 3, 3, a3 b2 a2 a1 c3 b3 b1 c2 c1"
  })
  void aSeededLevelPlaysTheSameGame(Level level, String kind, int size, int k, String expected) {
    WinStrategy rules = rules(kind, k);
    assertThat(opening(size, rules, level.bot(rules, 1))).isEqualTo(expected);
  }

  private static Engine engine(WinStrategy rules, boolean exact, Skill skill) {
    RuleDescriptor rule = RuleDescriptor.of(rules);
    return new Engine(new InnerLoops(rule, Endgames.AMPLE, exact, null, skill), false);
  }

  private static String opening(int size, WinStrategy rules, MoveStrategy bot) {
    Game game = new Game(new Board(size), rules);
    while (!game.isOver() && game.moves().size() < 16) {
      game.play(game.turn(), bot);
    }
    return GameNotation.writeMoves(game.moves(), game.board());
  }
}
