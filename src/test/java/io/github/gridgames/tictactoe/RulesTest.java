package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import io.github.gridgames.support.SlowLines;
import io.github.gridgames.testkit.GridArbitraries;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
  @Seeded
  void theWinCheckAgreesWithTryingEveryStretch(
      @ForAll("boards") Board board,
      @ForAll @IntRange(min = 1, max = 5) int k,
      @ForAll boolean exact) {
    WinStrategy rules = exact ? new ExactlyKInARow(k) : new KInARow(k);
    SlowLines slow = new SlowLines(k, exact);
    Optional<Mark> winner = slow.winner(board);
    assertThat(rules.winner(board)).isEqualTo(winner);
    assertThat(rules.line(board))
        .isEqualTo(winner.map(mark -> slow.cellsOf(board, mark)).orElse(List.of()));
    assertThat(new Misere(rules).winner(board)).isEqualTo(winner.map(Mark::opponent));
    assertThat(new Misere(rules).line(board)).isEqualTo(rules.line(board));
  }

  @Seeded
  void checkingTheLastMoveAgreesWithCheckingTheBoard(@ForAll("games") Game game) {
    assertThat(game.winner()).isEqualTo(game.rules().winner(game.board()));
    assertThat(game.isOver()).isEqualTo(game.winner().isPresent() || game.board().isFull());
    if (game.undo()) {
      assertThat(game.rules().winner(game.board())).isEmpty();
    }
  }

  /** Widths on both sides of that at which two steps fit a word. */
  @ParameterizedTest
  @CsvSource({"9,9", "15,15", "5,30", "5,31", "5,32", "70,1", "40,2", "2,70"})
  void onABoardOfSeveralWordsTheLastMoveShowsEachWin(int rows, int cols) {
    Random random = new Random(cols);
    for (int round = 0; round < 40; round++) {
      int k = 3 + round % 4;
      WinStrategy rules = round < 20 ? new KInARow(k) : new ExactlyKInARow(k);
      Board board = new Board(rows, cols);
      while (rules.winner(board).isEmpty() && !board.isFull()) {
        Cell move = board.emptyCells().get(random.nextInt(board.emptyCells().size()));
        board = board.place(move, random.nextBoolean() ? Mark.X : Mark.O);
        assertThat(rules.winnerAfter(board, move)).isEqualTo(rules.winner(board));
      }
    }
  }

  @Seeded
  void threeInARowIsKInARowOfThree(@ForAll("boards") Board board) {
    assertThat(new ThreeInARow().winner(board)).isEqualTo(new KInARow(3).winner(board));
    assertThat(new ThreeInARow().line(board)).isEqualTo(new KInARow(3).line(board));
  }

  @Test
  void theAntiDiagonalWins() {
    assertThat(Games.after(2, 0, 6, 1, 4)).isWonBy(Mark.X);
  }

  @Test
  void aWinInTheLastCellIsNoDraw() {
    assertThat(Games.after(0, 1, 2, 3, 4, 6, 5, 7, 8)).isWonBy(Mark.X);
  }

  @Test
  void theLastColumnOfAWideBoardWins() {
    Game game =
        new Game(
            Board.parse(
                """
                O...X
                O...X
                .....
                """),
            new KInARow(3));
    game.play(new Cell(2, 4));
    assertThat(game).isWonBy(Mark.X);
  }

  @Test
  void sixInARowWinsOnlyUnderKOrMore() {
    Board board = Board.parse("XX.XXX./O.O.O.O/O......");
    assertThat(new Game(board, new KInARow(5)).play(new Cell(0, 2))).isInstanceOf(Won.class);
    assertThat(new Game(board, new ExactlyKInARow(5)).play(new Cell(0, 2)))
        .isInstanceOf(InProgress.class);
  }

  @Test
  void aMoveThatMakesTwoLinesShowsBoth() {
    Won won = (Won) Games.after(1, 4, 2, 5, 3, 7, 6, 8, 0).state();
    assertThat(won.line()).isEqualTo(IntStream.of(0, 1, 2, 3, 6).mapToObj(Games::cell).toList());
  }

  @Test
  void underMisereTheLineLoses() {
    Game game = new Game(Board.parse("XX./OO./..."), new Misere(new ThreeInARow()));
    game.play(new Cell(0, 2));
    assertThat(game).isWonBy(Mark.O);
  }

  @Test
  void anEmptyCellIsOnNoLine() {
    assertThat(new KInARow(1).winnerAfter(new Board(1), new Cell(0, 0))).isEmpty();
  }

  @Test
  void kIsAtLeastOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new KInARow(0))
        .withMessageContaining("is 0");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new ExactlyKInARow(-1))
        .withMessageContaining("is -1");
  }

  @Test
  void threeByThreeHasThePublishedGamesAndPositions() {
    Map<String, Integer> games = new HashMap<>();
    Set<Board> positions = new HashSet<>();
    walk(new Game(new ThreeInARow()).state(), games, positions);
    assertThat(games).containsOnly(entry("X", 131_184), entry("O", 77_904), entry("draw", 46_080));
    assertThat(games.values().stream().mapToInt(count -> count).sum()).isEqualTo(255_168);
    assertThat(positions.size()).isEqualTo(5_478);
  }

  private static void walk(GameState state, Map<String, Integer> games, Set<Board> positions) {
    positions.add(state.board());
    if (state instanceof InProgress) {
      state.board().emptyCells().forEach(cell -> walk(state.play(cell), games, positions));
    } else {
      games.merge(state instanceof Won won ? won.winner().name() : "draw", 1, Integer::sum);
    }
  }

  @Provide
  Arbitrary<Board> boards() {
    return GridArbitraries.boards();
  }

  @Provide
  Arbitrary<Game> games() {
    return Games.underEveryRule(7);
  }
}
