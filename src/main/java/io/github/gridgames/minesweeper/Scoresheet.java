package io.github.gridgames.minesweeper;

import io.github.gridgames.minesweeper.internal.Cover;
import io.github.gridgames.minesweeper.internal.Minefield;
import io.github.gridgames.minesweeper.internal.Survey;

/** Works out a game's {@link Statistics}. */
final class Scoresheet {
  private Scoresheet() {}

  static Statistics of(MinesweeperBoard board, ClickHistory history, MinesweeperState state) {
    MineSource source = board.source();
    Cover cover = board.cover();
    // The layout's own 3BV would tell the player something of the hidden mines.
    Survey survey =
        state.isOver()
            ? Survey.of(board.mines().orElseThrow())
            : Survey.ofOpenCells(source.shape(), cover);
    boolean freeStart =
        source.given().filter(Minefield::hasStart).map(Minefield::start).stream()
            .anyMatch(survey::solvesOne);
    int free = freeStart ? 1 : 0;
    return new Statistics(
        survey.threeBV() - free,
        survey.solvedThreeBV(cover::isOpen) - free,
        history.count(),
        history.wastedCount(),
        history.playingMillis());
  }
}
