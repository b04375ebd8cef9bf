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
    // The 3BV of mines that can move would change when they do, and so give that away.
    boolean secret = source.movesMines() && !state.isOver();
    Survey survey =
        board
            .mines()
            .filter(mines -> !secret)
            .map(Survey::of)
            .orElseGet(() -> Survey.ofOpenCells(source.shape(), cover));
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
