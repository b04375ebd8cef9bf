package io.github.gridgames.tictactoe.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.MoveHint.Reason;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
  private static final WinStrategy THREE = new ThreeInARow();

  private static List<Cell> wins(Board board, Mark mark) {
    return Endgames.completions(board, THREE, mark);
  }

  private static void collect(GameState state, Map<Board, InProgress> all) {
    if (state instanceof InProgress going && all.putIfAbsent(going.board(), going) == null) {
      going.legalMoves().forEach(move -> collect(going.play(move), all));
    }
  }

  @Test
  void onEveryPositionOfThreeByThreeTheReasonIsTheFirstThatIsTrue() {
    Map<Board, InProgress> all = new HashMap<>();
    collect(new Game(THREE).state(), all);
    PlainMinimax plain = new PlainMinimax(THREE);
    Minimax bot = new Minimax(THREE, Endgames.AMPLE);
    Set<Reason> seen = new HashSet<>();
    for (InProgress state : all.values()) {
      Board board = state.board();
      Mark turn = state.turn();
      MoveHint hint = bot.hint(state);
      int score = plain.scoreAfter(board, turn, hint.move());
      assertThat(score).isEqualTo(plain.score(board, turn));
      Board after = board.place(hint.move(), turn);
      Reason first = hint.reason() == Reason.AVOIDS_LOSS ? Reason.AVOIDS_LOSS : Reason.BEST;
      if (THREE.winner(after).isPresent()) {
        first = Reason.WINS;
      } else if (wins(board, turn.opponent()).equals(List.of(hint.move())) && !after.isFull()) {
        first = Reason.BLOCKS;
      } else if (score > 0) {
        first = wins(after, turn).size() > 1 ? Reason.FORKS : Reason.FORCES_WIN;
      }
      assertThat(hint.reason()).as("%s", state).isEqualTo(first);
      if (first == Reason.AVOIDS_LOSS) {
        assertThat(score).isZero();
        assertThat(plain.scoreAfter(board, turn, hint.focus().get(0))).isNegative();
      } else if (first == Reason.FORKS) {
        assertThat(hint.focus()).isEqualTo(wins(after, turn));
      }
      seen.add(hint.reason());
    }
    assertThat(all).hasSize(4_520);
    assertThat(seen).containsExactlyInAnyOrder(Reason.values());
  }

  @ParameterizedTest
  @CsvSource({
    "renju, h8 a1 i8 a3 j8 a5, FORKS",
    "k-in-a-row 5, h8 h9 i8 i9 j8, AVOIDS_LOSS",
    "gravity k-in-a-row 4, 11223, BLOCKS",
    "pente, k10 a19 c3 b19 e3 c19 g3 d19, BLOCKS",
    "connect6, k10 a19 b19 c3 e3 c19 d19, BLOCKS",
    "connect6, k10 a19 b19 c3 e3 c19 d19 g3 i3, WINS",
    "vanishing 3 three-in-a-row, b2 a3 c1 a2, BLOCKS",
    "misere three-in-a-row, b2 a1, AVOIDS_LOSS",
    "ultimate, e5, BEST"
  })
  void everyKindOfRuleGetsItsReason(String name, String moves, Reason reason) {
    WinStrategy rules = GameNotation.readRules(name);
    Game game = GameNotation.fromMoves(moves, rules.startingBoard(), rules);
    MoveHint hint = new Minimax(rules, Budget.ofSteps(200_000)).hint(game.state());
    assertThat(hint.reason()).as("%s: %s", name, hint).isEqualTo(reason);
    assertThat(hint.explanation()).startsWith(hint.move().toString()).endsWith(".");
    assertThat(hint.focus()).isNotEmpty().allMatch(game.board()::contains);
  }

  @Test
  void aCellThatOnlyOnesOwnMoveWouldOpenIsNoThreat() {
    WinStrategy rules = new Gravity(THREE);
    Board pit = Board.parse(".OOX./.XOX.");
    MoveHint hint = new Minimax(rules, Endgames.AMPLE).hint(new Game(pit, rules, Mark.X).state());
    assertThat(hint.move()).isEqualTo(new Cell(1, 4));
    assertThat(hint.reason()).isNotEqualTo(Reason.BLOCKS);
  }

  @Test
  void aPuzzleHasItsAnswersAndNoOthers() {
    Solver solver = new Solver(Gomoku.RULES, Budget.ofSteps(1_000_000));
    GameState state = new Game(Gomoku.board("h8 a1 i8 a15 j9 o1 j10 o15"), Gomoku.RULES).state();
    assertThat(solver.winsWithin(state, 2)).isEmpty();
    assertThat(solver.winsWithin(state, 3)).containsExactly(new Cell(7, 9));
    assertThatIllegalArgumentException().isThrownBy(() -> solver.winsWithin(state, 0));
    assertThatExceptionOfType(BudgetExceeded.class)
        .isThrownBy(() -> new Solver(Gomoku.RULES, Budget.ofSteps(50)).winsWithin(state, 3));
  }
}
