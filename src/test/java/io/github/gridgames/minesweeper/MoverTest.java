package io.github.gridgames.minesweeper;

import static io.github.gridgames.testkit.GridAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gridgames.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a game treats any placer that moves its mines. */
class MoverTest {
  private static final Layout LAID = Layout.parse("S*..*./......");

  private static MinesweeperGame started(MinePlacer.Mover mover) {
    MinePlacer placer =
        new MinePlacer() {
          @Override
          public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
            return LAID.mines();
          }

          @Override
          public Optional<Mover> mover() {
            return Optional.of(mover);
          }
        };
    MinesweeperGame game = new MinesweeperGame(LAID.grid(), 2, placer).withLives(2);
    game.reveal(new Cell(0, 0));
    return game;
  }

  @Test
  void itIsAskedOnceForEachLaterClickThatUncoversAnything() {
    List<List<Cell>> asked = new ArrayList<>();
    MinesweeperGame game =
        started(
            (view, mines, cells) -> {
              asked.add(cells);
              return mines;
            });
    game.reveal(new Cell(0, 0));
    game.chord(new Cell(0, 0));
    game.toggleFlag(new Cell(0, 1));
    game.chord(new Cell(0, 0));
    game.undo();
    game.redo();
    assertThat(asked).containsExactly(List.of(new Cell(1, 0), new Cell(1, 1)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "..*.*./...... | does not fit the 1 at (0,0)",
        "**..../...... | does not fit the 1 at (0,0)",
        ".*...*/...... | does not fit the exploded mine at (0,4)",
        ".*..**/...... | a mine count of 3 instead of 2",
        "....*./....../*..... | (2,0), off the grid"
      })
  void anAnswerThatDoesNotFitTheViewIsRefusedAndChangesNothing(String answer, String cause) {
    Cell second = new Cell(0, 4);
    MinesweeperGame game =
        started(
            (view, mines, cells) -> cells.contains(second) ? mines : Layout.parse(answer).mines());
    game.reveal(second);
    game.toggleFlag(new Cell(1, 0));
    game.undo();
    String before = MinesweeperNotation.write(game);
    assertThatIllegalStateException()
        .isThrownBy(() -> game.reveal(new Cell(1, 5)))
        .withMessageContaining(cause);
    assertThat(MinesweeperNotation.write(game)).isEqualTo(before);
    assertThat(game.canRedo()).isTrue();
  }

  @Test
  void itMayAlsoPutAMineUnderTheClick() {
    MinesweeperGame game = started((view, mines, cells) -> Set.of(new Cell(0, 1), cells.get(0)));
    game.reveal(new Cell(1, 5));
    assertThat(game).looksLike("1...../.....!");
  }
}
