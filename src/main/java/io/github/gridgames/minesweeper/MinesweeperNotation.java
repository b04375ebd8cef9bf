package io.github.gridgames.minesweeper;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.UnreadableText;
import io.github.gridgames.minesweeper.internal.text.GameId;
import io.github.gridgames.minesweeper.internal.text.MinePosition;
import io.github.gridgames.minesweeper.internal.text.ShareCode;
import java.util.Optional;

/**
 * Games as text, layouts as share codes, and the boards of other programs. What one release writes,
 * every later one reads. All but a {@code .mine} position show the mines, so keep them from a
 * player who must not cheat. Thread-safe.
 */
public final class MinesweeperNotation {
  private MinesweeperNotation() {}

  /**
   * Saves one moment of a game, even while other threads play it.
   *
   * @param game any game
   * @return versioned text with the grid, the mines, the lives, the count of undos and the clicks
   *     that are not undone. Of a placer of your own it holds only that there was one
   * @throws IllegalArgumentException if the text would pass 67,108,864 characters
   */
  public static String write(MinesweeperGame game) {
    return requireNonNull(game, "game").save();
  }

  /**
   * Loads a game by playing its commands again. The library's placers come back with their seed,
   * rule and grade, on the default budget. A game with a placer of your own opens here only once it
   * can do without: after its first reveal, or after its end if the placer moves mines. It cannot
   * be undone to before that.
   *
   * @param text from {@link #write}
   * @return a new game
   * @throws UnreadableText if the text is damaged or too long, holds an illegal move, or is of a
   *     game that still needs its placer
   */
  public static MinesweeperGame read(CharSequence text) {
    return new SavedMinesweeper(text).read(Optional.empty());
  }

  /**
   * Loads a game by playing its commands again, with the placer that it had.
   *
   * @param text from {@link #write}
   * @param placer serves the clicks to come, with its own seed, options and budget; a game on a
   *     given layout ignores it
   * @return a new game, whose commands can all be undone
   * @throws UnreadableText if the text is damaged or too long, holds an illegal move, or is of a
   *     game with another kind of placer
   */
  public static MinesweeperGame read(CharSequence text, MinePlacer placer) {
    requireNonNull(placer, "placer");
    return new SavedMinesweeper(text).read(Optional.of(placer));
  }

  /**
   * Makes a share code: at most 100 characters for an Expert board.
   *
   * @param layout any layout
   * @return its grid, mines and start, URL-safe and with a checksum
   * @throws IllegalArgumentException if a custom grid's code would pass 16,777,216 characters
   */
  public static String toCode(Layout layout) {
    return ShareCode.write(PackedLayout.pack(requireNonNull(layout, "layout")));
  }

  /**
   * Reads a share code. Blanks around it or inside it do not matter; letter case does.
   *
   * @param code from {@link #toCode}
   * @return the layout
   * @throws UnreadableText if the code is cut short, or a character is wrong
   */
  public static Layout fromCode(CharSequence code) {
    return ShareCode.read(code, PackedLayout::unpack);
  }

  /**
   * Exports the mines for other Minesweeper programs. MBF has no place for a start.
   *
   * @param layout on a plain rectangle of at most 255 cells a side
   * @return the bytes of an {@code .mbf} file
   * @throws IllegalArgumentException for any other grid
   */
  public static byte[] toMbf(Layout layout) {
    return Mbf.write(requireNonNull(layout, "layout"));
  }

  /**
   * Imports the mines from another Minesweeper program.
   *
   * @param bytes of an {@code .mbf} file
   * @return a layout without a start
   * @throws IllegalArgumentException if the bytes are not one whole, possible board
   */
  public static Layout fromMbf(byte[] bytes) {
    return Mbf.read(requireNonNull(bytes, "bytes"));
  }

  /**
   * Exports the mines and the start for Simon Tatham's Mines.
   *
   * @param layout on a plain rectangle
   * @return a game ID such as {@code 9x9:4,4,m00b7d48a3e0231c419200}, which has no checksum
   * @throws IllegalArgumentException for any other grid
   */
  public static String toGameId(Layout layout) {
    requireNonNull(layout, "layout").grid().checkRectangle("A game ID");
    return GameId.write(layout);
  }

  /**
   * Imports the mines and the start from Simon Tatham's Mines.
   *
   * @param id a game ID, masked or plain, or a link to the web page or the Android app that ends in
   *     one
   * @return the layout
   * @throws UnreadableText if it is damaged, or holds no layout: a random seed does not, nor an ID
   *     from before the first click
   */
  public static Layout fromGameId(CharSequence id) {
    return GameId.read(id);
  }

  /**
   * Exports a position for David Hill's solvers. The mines and wrong flags that a loss shows are
   * marked as his programs mark them, and read back as hidden.
   *
   * @param view on a plain rectangle
   * @return the text of a {@code .mine} file
   * @throws IllegalArgumentException for any other grid, or if the view is not lost and shows an
   *     exploded mine: the format has no sign for a mine that the player survived
   */
  public static String toMine(PlayerView view) {
    requireNonNull(view, "view").grid().checkRectangle("A .mine file");
    return MinePosition.write(view);
  }

  /**
   * Imports a position from David Hill's solvers. Mines that the file marks, but that have no flag,
   * are just hidden. Letter case matters, and lines after the last row do not.
   *
   * @param text of a {@code .mine} file
   * @return the view, whose state follows from its tiles as in {@link PlayerView#of}
   * @throws UnreadableText if it is no such file
   */
  public static PlayerView fromMine(CharSequence text) {
    return MinePosition.read(text);
  }
}
