package io.github.gridgames.minesweeper;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Text;
import io.github.gridgames.internal.Words;
import java.util.Optional;
import java.util.Set;

/** The words of a saved game that say which placer it had. */
final class SavedPlacer {
  private static final String RANDOM = "random";
  private static final String OPENING = "opening";
  private static final String SAFE_CELL = "safe-cell";
  private static final String SEED = "seed";
  private static final String OWN = "own";
  private static final String MOVING = "moving";

  /**
   * Stands for a placer that a text cannot hold, and that was not passed. The reader sees to it
   * that no click needs it, and it is saved again as it was.
   *
   * @param moving whether it had a {@link MinePlacer#mover()}
   */
  record Missing(boolean moving) implements MinePlacer {
    @Override
    public Set<Cell> place(Grid grid, int mineCount, Cell firstClick) {
      throw refusal();
    }

    @Override
    public Optional<Mover> mover() {
      Mover refusing =
          (view, mines, cells) -> {
            throw refusal();
          };
      return moving ? Optional.of(refusing) : Optional.empty();
    }

    IllegalStateException refusal() {
      return new IllegalStateException(
          "This game was opened without its placer; pass it to MinesweeperNotation.read");
    }
  }

  private SavedPlacer() {}

  static String write(MinePlacer placer, boolean moving) {
    if (placer instanceof RandomPlacer random) {
      String seed = random.seed().isPresent() ? " " + SEED + " " + random.seed().getAsLong() : "";
      return RANDOM + " " + (random.promisesOpening() ? OPENING : SAFE_CELL) + seed;
    }
    return moving ? OWN + " " + MOVING : OWN;
  }

  static MinePlacer read(Text text, Words words) {
    if (words.accept(OWN)) {
      return new Missing(words.accept(MOVING));
    }
    if (!words.accept(RANDOM)) {
      throw words.unexpected("'" + RANDOM + "' or '" + OWN + "'");
    }
    FirstClick rule = words.is(OPENING) ? FirstClick.OPENING : FirstClick.SAFE_CELL;
    if (!words.accept(OPENING) && !words.accept(SAFE_CELL)) {
      throw words.unexpected("'" + OPENING + "' or '" + SAFE_CELL + "'");
    }
    if (!words.accept(SEED)) {
      return new RandomPlacer(rule);
    }
    try {
      long seed = Long.parseLong(text.substring(words.start(), words.end()));
      words.advance();
      return new RandomPlacer(seed, rule);
    } catch (NumberFormatException notALong) {
      throw words.unexpected("a seed, which is a whole number of 64 bits");
    }
  }
}
