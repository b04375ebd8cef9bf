package io.github.gridgames.minesweeper;

import io.github.gridgames.internal.JsonKey;

/**
 * The figures by which players compare their games. Immutable.
 *
 * @param threeBV the layout's {@link Layout#threeBV() 3BV}, less what a given start opens for free;
 *     until the end, that of the open cells alone
 * @param solvedThreeBV the part of it that is done: openings that are wholly open, and open cells
 *     that belong to no opening
 * @param clicks all clicks, wasted ones too
 * @param wastedClicks those that changed nothing
 * @param millis the time to the last click from the first reveal, or from 0 after a given start
 */
@SuppressWarnings("exports") // The annotations are for Jackson; users need not have it.
public record Statistics(
    @JsonKey int threeBV,
    @JsonKey int solvedThreeBV,
    @JsonKey int clicks,
    @JsonKey int wastedClicks,
    @JsonKey long millis) {
  /**
   * Creates the figures.
   *
   * @param threeBV the layout's {@link Layout#threeBV() 3BV}, less what a given start opens for
   *     free; until the end, that of the open cells alone
   * @param solvedThreeBV the part of it that is done: openings that are wholly open, and open cells
   *     that belong to no opening
   * @param clicks all clicks, wasted ones too
   * @param wastedClicks those that changed nothing
   * @param millis the time to the last click from the first reveal, or from 0 after a given start
   * @throws IllegalArgumentException if one is negative, or a part is more than its whole
   */
  public Statistics {
    checkPart("solved 3BV", solvedThreeBV, threeBV);
    checkPart("wasted clicks", wastedClicks, clicks);
    if (millis < 0) {
      throw new IllegalArgumentException("A game's time cannot be negative, but is " + millis);
    }
  }

  static Statistics of(MinesweeperBoard board, ClickHistory history, MinesweeperState state) {
    // Before the end, the layout's own 3BV would tell the player something of the hidden mines.
    Survey survey =
        state.isOver() ? Survey.of(board.layout().orElseThrow()) : Survey.ofOpenCells(board);
    int start = board.source().given().map(Layout::startIndex).orElse(Layout.NO_START);
    int free = start != Layout.NO_START && survey.solvesOne(start) ? 1 : 0;
    return new Statistics(
        survey.threeBV() - free,
        survey.solvedThreeBV(board::isOpen) - free,
        history.count(),
        history.wastedCount(),
        history.playingMillis());
  }

  private static void checkPart(String name, int part, int whole) {
    if (part < 0 || part > whole) {
      throw new IllegalArgumentException("The " + name + " cannot be " + part + " of " + whole);
    }
  }

  /** {@return the solved 3BV for each click, which chords can take above 1; 0 with no click} */
  public double efficiency() {
    return clicks == 0 ? 0 : (double) solvedThreeBV / clicks;
  }

  /** {@return the solved 3BV for each second; 0 if no time has passed} */
  public double threeBVPerSecond() {
    return millis == 0 ? 0 : 1000.0 * solvedThreeBV / millis;
  }
}
