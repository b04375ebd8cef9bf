package io.github.gridgames.tictactoe;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.support.Games;
import io.github.gridgames.support.Seeded;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Endings that the players declare, undo and redo. */
class HistoryTest {
  @ParameterizedTest
  @CsvSource({"X, O", "O, X"})
  void eitherPlayerMayResignOrLoseOnTime(Mark loser, Mark winner) {
    Won resigned = (Won) Games.after(4).resign(loser);
    Won late = (Won) Games.after(4).loseOnTime(loser);
    assertThat(resigned)
        .hasToString(winner + " won by resignation\n...\n.X.\n...")
        .isNotEqualTo(late);
    assertThat(resigned.ending()).isEqualTo(Ending.RESIGNATION);
    assertThat(late.ending()).isEqualTo(Ending.TIME);
    assertThat(late.winner()).isEqualTo(winner);
    assertThat(late.line()).isEmpty();
    assertThat(late.lastMove()).contains(Games.cell(4));
  }

  @Test
  void nothingFollowsAnEnding() {
    Game game = Games.after();
    assertThat(((Draw) game.agreeDraw()).ending()).isEqualTo(Ending.AGREEMENT);
    for (Game over : List.of(game, Games.after(0, 3, 1, 4, 2))) {
      GameState end = over.state();
      assertThatExceptionOfType(GameOver.class).isThrownBy(() -> over.play(Games.cell(8)));
      assertThatExceptionOfType(GameOver.class).isThrownBy(() -> over.resign(Mark.X));
      assertThatExceptionOfType(GameOver.class).isThrownBy(() -> over.loseOnTime(Mark.O));
      assertThatExceptionOfType(GameOver.class).isThrownBy(over::agreeDraw);
      assertThat(over.state()).isSameAs(end);
    }
  }

  @Test
  void anEndingWhileTheBotThinksStands() {
    Game game = Games.after(4);
    MoveStrategy late =
        (board, mark) -> {
          game.loseOnTime(mark);
          return Games.cell(0);
        };
    assertThatExceptionOfType(StaleMove.class).isThrownBy(() -> game.play(Mark.O, late));
    assertThat(game).isWonBy(Mark.X);
  }

  /** The twin keeps every state in a list, and a place in it. */
  @Seeded
  void undoAndRedoWalkTheListOfStates(
      @ForAll @Size(max = 60) List<@IntRange(max = 25) Integer> commands) {
    Game game = new Game(Board.parse("X../.../..."), new ThreeInARow(), Mark.O);
    List<GameState> states = new ArrayList<>(List.of(game.start()));
    int place = 0;
    for (int command : commands) {
      if (command >= 20) {
        assertThat(game.redo()).isEqualTo(place < states.size() - 1);
        place = Math.min(place + 1, states.size() - 1);
      } else if (command >= 14) {
        assertThat(game.undo()).isEqualTo(place > 0);
        place = Math.max(place - 1, 0);
      } else if (lands(game, command)) {
        states.subList(++place, states.size()).clear();
        states.add(game.state());
      }
      assertThat(game.state()).isEqualTo(states.get(place));
      assertThat(game.canUndo()).isEqualTo(place > 0);
      assertThat(game.canRedo()).isEqualTo(place < states.size() - 1);
      assertThat(game.states()).isEqualTo(states.subList(0, place + 1));
      assertThat(game.moves()).hasSize(8 - game.board().emptyCells().size());
    }
  }

  @Test
  void theListsOfALongGameAreSnapshotsThatReadInAnyOrder() {
    Game game = new Game(new Board(1, 200), new KInARow(2));
    List<Cell> cells = game.board().emptyCells();
    List<GameState> expected = new ArrayList<>(List.of(game.start()));
    cells.forEach(cell -> expected.add(game.play(cell)));
    List<Cell> moves = game.moves();
    List<GameState> states = game.states();
    game.undo();
    game.pass();
    assertThat(moves).isEqualTo(cells).isUnmodifiable();
    assertThat(states).hasSize(201).isUnmodifiable();
    new Random(1)
        .ints(100, 0, 201)
        .forEach(i -> assertThat(states.get(i)).isEqualTo(expected.get(i)));
  }

  /** Without this, a collection needs half as much heap again. */
  @Test
  void theGamesOfACollectionShareEqualSteps() {
    List<Game> games = GameNotation.fromSgf("(;B[hh])(;B[hh])", new KInARow(5));
    assertThat(games.get(0).history().steps().get(0))
        .isSameAs(games.get(1).history().steps().get(0));
  }

  private static boolean lands(Game game, int command) {
    try {
      switch (command) {
        case 9 -> game.resign(Mark.X);
        case 10 -> game.loseOnTime(Mark.O);
        case 11 -> game.agreeDraw();
        case 12, 13 -> game.pass();
        default -> game.play(Games.cell(command));
      }
      return true;
    } catch (IllegalMove refused) {
      return false;
    }
  }
}
