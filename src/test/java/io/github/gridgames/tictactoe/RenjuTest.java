package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.support.SlowRenju;
import io.github.gridgames.tictactoe.internal.board.RenjuFouls;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenjuTest {
  private static final WinStrategy RENJU = new Renju();

  /** The move is at the star. */
  @ParameterizedTest
  @CsvSource({
    "XX*XXX.., an overline",
    "X.X*X.X, a double four",
    "XX.*X.XX, a double four",
    "XXX.*.XXX, a double four",
    "*XXX./X..../X..../X..../....., a double four",
    "....../....../..*XX./..X.../..X.../......, a double three",
    "....../.*X.X./....../.X..../.X..../......, a double three",
    "X...../.X..../..*XX./..XX../..X.../......, a double three"
  })
  void aFoulIsRefusedWithItsCause(String drawn, String cause) {
    Game game = new Game(boardOf(drawn), RENJU, Mark.X);
    Cell move = starOf(drawn);
    assertThatExceptionOfType(ForbiddenMove.class)
        .isThrownBy(() -> game.play(move))
        .withMessage("X may not play " + move + ": it makes " + cause);
    assertThat(game.state()).isEqualTo(game.start());
    assertThat(((InProgress) game.state()).legalMoves()).doesNotContain(move);
    assertThat(RENJU.allows(game.board(), move, Mark.O)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    ".XX*X., a straight four is one four",
    "....../....../.X*XX./..X.../..X.../......, a four and a three",
    "....../....../..*XXO/..X.../..X.../......, a three that White has closed",
    "...../...../..*XX/..X../..X../....., a three that the edge has closed",
    "........./........./X..*XX..X/...X...../...X...../........., a three that only makes six"
  })
  void whatOnlyLooksLikeAFoulIsLegal(String drawn, String what) {
    assertThat(RENJU.allows(boardOf(drawn), starOf(drawn), Mark.X)).as(what).isTrue();
  }

  @Test
  void aThreeIsFalseIfItsFourWouldBeAFoul() {
    // The row's only straight four is at (3,3), where the column would make six.
    String drawn = "...X../...X../...X../.*X.X./.X.X../.X.X../......";
    assertThat(RENJU.allows(boardOf(drawn), starOf(drawn), Mark.X)).isTrue();
    Board withoutTheColumn = boardOf("....../....../....../.*X.X./.X..../.X..../......");
    assertThat(RENJU.allows(withoutTheColumn, starOf(drawn), Mark.X)).isFalse();
  }

  @Test
  void fiveWinsWhateverElseItMakesAndOnlyWhiteWinsWithSix() {
    Game black = new Game(boardOf("XX*XXX/..X.../..X.../..X.../..X..."), RENJU, Mark.X);
    assertThat(((Won) black.play(new Cell(0, 2))).line())
        .hasSize(5)
        .allMatch(cell -> cell.col() == 2);
    Game white = new Game(Board.parse("OO.OOO"), RENJU, Mark.O);
    white.play(new Cell(0, 2));
    assertThat(white).isWonBy(Mark.O);
    assertThat(RENJU.winner(Board.parse("XXXXXX"))).isEmpty();
  }

  @Test
  void foulsAreThoseOfTheSlowTwin() {
    Random random = new Random(13);
    Set<String> seen = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      Board board = new Board(7 + random.nextInt(5), 7 + random.nextInt(5));
      int blackPercent = 20 + random.nextInt(25);
      for (Cell cell : board.emptyCells()) {
        int roll = random.nextInt(100);
        board =
            roll < blackPercent
                ? board.place(cell, Mark.X)
                : roll >= 96 ? board.place(cell, Mark.O) : board;
      }
      for (Cell cell : board.emptyCells()) {
        String verdict = SlowRenju.verdict(board, cell);
        seen.add(verdict);
        String shape = RenjuFouls.shapeAt(board.marks(), cell.row(), cell.col()).name();
        assertThat(shape.replace("PLAIN", "").replace('_', ' '))
            .as("%s on%n%s", cell, board)
            .isEqualToIgnoringCase(verdict);
      }
    }
    assertThat(seen).hasSize(5);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void stripesAcrossALargeBoardDoNotMakeTheRecursionEndless() {
    String stripe = "X".repeat(256) + "/" + (".".repeat(256) + "/").repeat(2);
    assertThat(RENJU.allows(Board.parse(stripe.repeat(85)), new Cell(131, 130), Mark.X)).isFalse();
  }

  private static Board boardOf(String drawn) {
    return Board.parse(drawn.replace('*', '.'));
  }

  private static Cell starOf(String drawn) {
    int width = drawn.split("/")[0].length() + 1;
    return new Cell(drawn.indexOf('*') / width, drawn.indexOf('*') % width);
  }
}
