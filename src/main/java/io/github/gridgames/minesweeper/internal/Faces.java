package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.internal.Text;
import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.Tile.Kind;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;

/** A face is a tile as two bytes, so that a board is one array. An open cell's is its number. */
public final class Faces {
  public static final short HIDDEN = -1;
  public static final short FLAGGED = -2;
  public static final short MINE = -3;
  public static final short EXPLODED = -4;
  public static final short WRONG_FLAG = -5;

  /** A larger number is drawn as a plus sign. */
  public static final int LARGEST_DRAWN = 9;

  // The kind and the symbol of each face, from HIDDEN down.
  private static final List<Kind> KINDS =
      List.of(Kind.HIDDEN, Kind.FLAGGED, Kind.MINE, Kind.EXPLODED, Kind.WRONG_FLAG);
  private static final String SYMBOLS = ".F*!x";

  private Faces() {}

  public static Tile tile(short face) {
    return face >= 0 ? new Tile(Kind.OPEN, face) : new Tile(KINDS.get(HIDDEN - face), 0);
  }

  /** The tile's number must fit a short. */
  public static short of(Tile tile) {
    boolean open = tile.kind() == Kind.OPEN;
    return (short) (open ? tile.adjacentMines() : HIDDEN - KINDS.indexOf(tile.kind()));
  }

  public static char symbol(short face) {
    if (face < 0) {
      return SYMBOLS.charAt(HIDDEN - face);
    }
    return face > LARGEST_DRAWN ? '+' : (char) ('0' + face);
  }

  /** Reads symbols in lower case. Any that {@link #symbol} never gives is hidden. */
  public static short[] ofSymbols(String symbols) {
    String known = SYMBOLS.toLowerCase(Locale.ROOT);
    short[] faces = new short[symbols.length()];
    for (int i = 0; i < faces.length; i++) {
      char symbol = symbols.charAt(i);
      faces[i] =
          (short)
              (Text.isDigit(symbol) ? symbol - '0' : HIDDEN - Math.max(0, known.indexOf(symbol)));
    }
    return faces;
  }

  /** How a board's face shows once the game is won or lost, which tells where the mines were. */
  public static short atTheEnd(short face, boolean mine, MinesweeperState state) {
    if (!mine) {
      return face == FLAGGED ? WRONG_FLAG : face;
    }
    if (face == EXPLODED) {
      return face;
    }
    return state == MinesweeperState.WON ? FLAGGED : MINE;
  }

  /**
   * How far a game that looks like this has come. With every mine exploded and no flag, a lost game
   * looks like one with a life left, so the caller must say which it is.
   */
  public static MinesweeperState state(
      short[] faces, int cellCount, int mineCount, boolean lifeLeft) {
    if (count(faces, face -> face == MINE || face == WRONG_FLAG) > 0) {
      return MinesweeperState.LOST;
    }
    int open = count(faces, face -> face >= 0);
    if (open + mineCount == cellCount) {
      return MinesweeperState.WON;
    }
    int exploded = count(faces, face -> face == EXPLODED);
    if (open + exploded == 0) {
      return MinesweeperState.NOT_STARTED;
    }
    boolean allHit =
        exploded == mineCount && exploded > 0 && count(faces, face -> face == FLAGGED) == 0;
    return allHit && !lifeLeft ? MinesweeperState.LOST : MinesweeperState.IN_PROGRESS;
  }

  private static int count(short[] faces, IntPredicate test) {
    int count = 0;
    for (short face : faces) {
      count += test.test(face) ? 1 : 0;
    }
    return count;
  }
}
