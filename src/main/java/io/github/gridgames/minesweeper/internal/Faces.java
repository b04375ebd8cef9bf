package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.Tile.Kind;
import io.github.gridgames.minesweeper.internal.shape.Shape;
import java.util.List;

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

  /** Flags every hidden cell, as a win does, and returns the array. */
  public static short[] flagHidden(short[] faces, Shape shape) {
    for (int index = 0; index < faces.length; index++) {
      faces[index] = faces[index] == HIDDEN && !shape.isHole(index) ? FLAGGED : faces[index];
    }
    return faces;
  }

  public static char symbol(short face) {
    if (face < 0) {
      return SYMBOLS.charAt(HIDDEN - face);
    }
    return face > LARGEST_DRAWN ? '+' : (char) ('0' + face);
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
}
