package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.minesweeper.internal.text.Mbf;
import io.github.gridgames.minesweeper.internal.text.ShareCode;

/**
 * Games as text, and layouts as share codes or MBF. What one release writes, every later one reads.
 * All three show the mines, so keep them from a player who must not cheat. Thread-safe.
 */
public final class MinesweeperNotation {
  private MinesweeperNotation() {}

  /**
   * Saves one moment of a game, even while other threads play it.
   *
   * @param game any game; its placer is not stored
   * @return versioned text with the grid, the mines and the undo history
   * @throws IllegalArgumentException if the text would pass 67,108,864 characters
   */
  public static String write(MinesweeperGame game) {
    return requireNonNull(game, "game").locked(SavedMinesweeper::write);
  }

  /**
   * Loads a game by playing its commands again. Mines yet to be laid come from a new {@link
   * RandomPlacer}.
   *
   * @param text from {@link #write}
   * @return a new game, whose commands can be undone
   * @throws UnreadableText if the text is damaged or too long, or holds an illegal move
   */
  public static MinesweeperGame read(CharSequence text) {
    return read(text, new RandomPlacer());
  }

  /**
   * Loads a game by playing its commands again.
   *
   * @param text from {@link #write}
   * @param placer lays the mines at a first click still to come, as after undoing the saved one
   * @return a new game, whose commands can be undone
   * @throws UnreadableText if the text is damaged or too long, or holds an illegal move
   */
  public static MinesweeperGame read(CharSequence text, MinePlacer placer) {
    requireNonNull(placer, "placer");
    return new MinesweeperGame(new SavedMinesweeper(text).read(placer));
  }

  /**
   * Makes a share code: at most 100 characters for an Expert board.
   *
   * @param layout any layout
   * @return its grid, mines and start, URL-safe and with a checksum
   * @throws IllegalArgumentException if a custom grid's code would pass 16,777,216 characters
   */
  public static String toCode(Layout layout) {
    return ShareCode.write(requireNonNull(layout, "layout").field());
  }

  /**
   * Reads a share code. Blanks around it or inside it do not matter; letter case does.
   *
   * @param code from {@link #toCode}
   * @return the layout
   * @throws UnreadableText if the code is cut short, or a character is wrong
   */
  public static Layout fromCode(CharSequence code) {
    return new Layout(ShareCode.read(code));
  }

  /**
   * Exports the mines for other Minesweeper programs. MBF has no place for a start.
   *
   * @param layout on a plain rectangle of at most 255 cells a side
   * @return the bytes of an {@code .mbf} file
   * @throws IllegalArgumentException for any other grid
   */
  public static byte[] toMbf(Layout layout) {
    return Mbf.write(requireNonNull(layout, "layout").field());
  }

  /**
   * Imports the mines from another Minesweeper program.
   *
   * @param bytes of an {@code .mbf} file
   * @return a layout without a start
   * @throws IllegalArgumentException if the bytes are not one whole, possible board
   */
  public static Layout fromMbf(byte[] bytes) {
    return new Layout(Mbf.read(requireNonNull(bytes, "bytes")));
  }
}
