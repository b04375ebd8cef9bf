package io.github.gridgames.tictactoe.variant;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.gridgames.Cell;
import io.github.gridgames.support.Games;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UltimateTest {
  private static final Board TWO_WON =
      Board.parse(
          """
          XXXX..XX.
          ....X....
          .....X...
          OO.......
          ...OO....
          ......OO.
          ......XOX
          ......XOO
          O.....OXX
          """);

  @Test
  void theSequencesOfMovesAreAsManyAsPublished() {
    assertThat(Games.sequences(new Game(new Board(9), new Ultimate()).state(), 5))
        .containsExactly(81, 720, 6336, 55080, 473256);
  }

  @Test
  void aMoveSendsTheOpponentToTheSmallBoardOfItsPlace() {
    Game game = new Game(new Board(9), new Ultimate());
    game.play(new Cell(3, 5));
    assertThat(game.legalMoves()).hasSize(9).startsWith(new Cell(0, 6)).endsWith(new Cell(2, 8));
    assertThatExceptionOfType(ForbiddenMove.class).isThrownBy(() -> game.play(new Cell(4, 4)));
  }

  @ParameterizedTest
  @CsvSource({"6, 3", "8, 5"})
  void beingSentToAWonOrFullBoardFreesTheChoice(int row, int col) {
    Game game = new Game(TWO_WON, new Ultimate(), Mark.O);
    List<Cell> open = new ArrayList<>(game.legalMoves());
    assertThat(open).hasSize(7 * 4 + 8 + 9).doesNotContain(new Cell(1, 1));
    game.play(new Cell(row, col));
    open.remove(new Cell(row, col));
    assertThat(game.legalMoves()).isEqualTo(open);
  }

  @Test
  void threeSmallBoardsInALineWin() {
    Won won = (Won) new Game(TWO_WON, new Ultimate(), Mark.X).play(new Cell(0, 8));
    assertThat(won.line()).isEqualTo(won.board().cellsOf(Mark.X).subList(0, 9));
    assertThat(new Game(won.board(), new Ultimate(), Mark.O)).isWonBy(Mark.X);
  }

  @Test
  void anotherSizeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(new Board(3), new Ultimate()))
        .withMessage("Ultimate needs a 9x9 board, not 3x3");
  }

  /** The twin keeps ten boards of 3x3, and lets {@link ThreeInARow} judge each. */
  @Test
  void randomGamesGoAsOnTenSmallBoards() {
    WinStrategy three = new ThreeInARow();
    Random random = new Random(1);
    Set<Optional<Mark>> results = new HashSet<>();
    for (int round = 0; round < 40; round++) {
      Game game = new Game(new Board(9), new Ultimate());
      Map<Cell, Board> smalls = new HashMap<>();
      new Board(3).emptyCells().forEach(small -> smalls.put(small, new Board(3)));
      Board big = new Board(3);
      List<Cell> expected = new Board(9).emptyCells();
      while (three.winner(big).isEmpty() && !expected.isEmpty()) {
        assertThat(game.legalMoves()).isEqualTo(expected);
        Cell move = expected.get(random.nextInt(expected.size()));
        Board small = smalls.get(smallOf(move)).place(placeOf(move), game.turn());
        smalls.put(smallOf(move), small);
        if (three.winner(small).isPresent()) {
          big = big.place(smallOf(move), game.turn());
          smalls.remove(smallOf(move));
        }
        game.play(move);
        List<Cell> open =
            game.board().emptyCells().stream().filter(c -> smalls.containsKey(smallOf(c))).toList();
        List<Cell> sent = open.stream().filter(c -> smallOf(c).equals(placeOf(move))).toList();
        expected = sent.isEmpty() ? open : sent;
      }
      assertThat(game.isOver()).isTrue();
      assertThat(game.winner()).isEqualTo(three.winner(big));
      results.add(game.winner());
    }
    assertThat(results).hasSize(3);
  }

  private static Cell smallOf(Cell cell) {
    return new Cell(cell.row() / 3, cell.col() / 3);
  }

  private static Cell placeOf(Cell cell) {
    return new Cell(cell.row() % 3, cell.col() % 3);
  }

  @Test
  void inAStoredStartASmallBoardWithALineOfEachMarkCountsForBoth() {
    Game game =
        GameNotation.read(
            "grid-games tictactoe 3 size 9x9 rules ultimate first O start X.OOOO.X./.X.XXX..O/"
                + "O.O.X..../XOXO..XX./........./X.O..O.O./OX.OOOX../.X.X..OX./.OX....X."
                + " moves h3 c3 i9 h8 e5 result O-won");
    assertThat(game.winner()).contains(Mark.O);
  }

  @Test
  void aStoredStartMayHaveSeveralSharedSmallBoards() {
    Game game =
        GameNotation.read(
            "grid-games tictactoe 3 size 9x9 rules ultimate first O start O.OXXX.OO/OXOOOOXXO/"
                + "X..XXXOXO/XX.XOX.XO/OXO..OXXX/.OOOXXOXO/OOXXOO.XO/.X.O.OOOO/.XXOXOXXX"
                + " moves c6 e5 b7 a1 c7 result O-won");
    assertThat(game.winner()).contains(Mark.O);
  }

  @ParameterizedTest
  @CsvSource({"X, O", "O, X"})
  void aSharedSmallBoardShowsTheWinnersOwnLine(String winner, String loser) {
    String top = "WWWWWWWW./LLL....../.........".replace("W", winner).replace("L", loser);
    Game game =
        GameNotation.read(
            ("grid-games tictactoe 3 size 9x9 rules ultimate first " + winner)
                + (" start " + top + "/.........".repeat(6))
                + (" moves i9 result " + winner + "-won"));
    assertThat(((Won) game.state()).line()).isEqualTo(game.board().cellsOf(Mark.valueOf(winner)));
  }
}
