package io.github.gridgames.tictactoe.variant;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.support.OwnGames;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.ForbiddenMove;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MovingMarksTest {
  private static final MovingMarks RACE = new OwnGames.Breakthrough(Board.parse("OO./.../XXX"));

  private static String reasonFor(Game game, Cell cell) {
    return catchThrowableOfType(ForbiddenMove.class, () -> game.play(cell)).reason();
  }

  @Test
  void aTurnLiftsAMarkAndPutsItDown() {
    Game game = new Game(RACE);
    assertThat(reasonFor(game, new Cell(0, 0))).isEqualTo("that mark is the opponent's");
    assertThat(reasonFor(game, new Cell(1, 0))).startsWith("no new mark");
    GameState lifted = game.play(Mark.X, new Cell(2, 0));
    assertThat(RACE.lifted(lifted)).contains(new Cell(2, 0));
    assertThat(lifted.toMap())
        .containsEntry("details", Map.of("lifted", Map.of("row", 2, "col", 0)));
    assertThat(game.legalMoves()).containsExactly(new Cell(1, 0), new Cell(1, 1));
    assertThat(reasonFor(game, new Cell(2, 1))).isEqualTo("the mark from (2,0) cannot go there");
    assertThat(game.play(Mark.X, new Cell(1, 1)).toMap()).doesNotContainKey("details");
    assertThat(game.board()).isEqualTo(Board.parse("OO./.X./.XX"));
    game.undo();
    assertThat(RACE.lifted(game.state())).contains(new Cell(2, 0));
  }

  @Test
  void noLiftedBoardIsJudgedAndAMarkThatVanishesOnLandingIsNotInTheAir() {
    List<Board> judged = new ArrayList<>();
    MovingMarks bearingOff =
        new MovingMarks() {
          @Override
          public Optional<Mark> winner(Board board) {
            judged.add(board);
            return Optional.empty();
          }

          @Override
          public List<Cell> targets(Board board, Cell from, Mark mark) {
            return board.holds(from, mark) ? List.of(new Cell(0, 1)) : List.of();
          }

          @Override
          public Board landed(Board board, Cell cell, Mark mark) {
            return board;
          }
        };
    Game game = new Game(Board.parse("X.O/X.O"), bearingOff, Mark.X);
    game.play(new Cell(0, 0));
    assertThat(judged).hasSize(1);
    assertThat(bearingOff.lifted(game.play(new Cell(0, 1)))).isEmpty();
    assertThat(game.legalMoves()).containsExactly(new Cell(0, 2), new Cell(1, 2));
  }

  @Test
  void targetsThatMakeNoSenseAreTheRulesFault() {
    record Lost(List<Cell> everywhere) implements MovingMarks {
      @Override
      public Optional<Mark> winner(Board board) {
        return Optional.empty();
      }

      @Override
      public List<Cell> targets(Board board, Cell from, Mark mark) {
        return everywhere;
      }
    }

    Board board = Board.parse("X.O/...");
    assertThatIllegalStateException()
        .isThrownBy(() -> new Game(board, new Lost(List.of(new Cell(5, 5))), Mark.X))
        .withMessageContaining("(5,5)");
    assertThatIllegalStateException().isThrownBy(() -> new Game(board, new Lost(null), Mark.X));
  }

  @Test
  void countsDoNotGiveTheTurn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game(Board.parse("OO./.X./.XX"), RACE))
        .withMessageContaining("pass the turn");
  }
}
