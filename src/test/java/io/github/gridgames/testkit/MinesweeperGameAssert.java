package io.github.gridgames.testkit;

import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.minesweeper.MinesweeperState;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.AbstractAssert;

/** Assertions on a {@link MinesweeperGame}, whose failures draw the view and the mines. */
public final class MinesweeperGameAssert
    extends AbstractAssert<MinesweeperGameAssert, MinesweeperGame> {
  MinesweeperGameAssert(MinesweeperGame game) {
    super(game, MinesweeperGameAssert.class);
  }

  /** The game has come that far. */
  public MinesweeperGameAssert hasState(MinesweeperState state) {
    return check(isNotNull().actual.state() == state, "the state " + state + " ");
  }

  /**
   * The player sees the diagram, drawn as {@link
   * io.github.gridgames.minesweeper.PlayerView#toString()} does, without a line that names the
   * grid. Rows end at a line break or a slash, and spaces do not matter.
   */
  public MinesweeperGameAssert looksLike(String diagram) {
    List<String> expected =
        Arrays.stream(diagram.strip().split("\\R|/")).map(row -> row.replace(" ", "")).toList();
    List<String> lines = isNotNull().actual.view().toString().lines().toList();
    List<String> rows = lines.subList(lines.size() - actual.view().grid().rows(), lines.size());
    return check(rows.equals(expected), "the view%n%s%n".formatted(String.join("\n", expected)));
  }

  private MinesweeperGameAssert check(boolean holds, String expectation) {
    if (!holds) {
      String mines = actual.layout().map(Layout::toString).orElse("not laid yet");
      throw failure(
          "Expected %sbut the game is %s and shows%n%s%nThe mines are%n%s",
          expectation, actual.state(), actual.view(), mines);
    }
    return this;
  }
}
