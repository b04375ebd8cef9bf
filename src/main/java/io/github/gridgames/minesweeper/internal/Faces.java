package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.Tile.Kind;
import io.github.gridgames.minesweeper.internal.shape.Shape;

/** Tiles as two-byte codes, so that a board is one array. An open cell's code is its number. */
public final class Faces {
  public static final short HIDDEN = -1;
  public static final short FLAGGED = -2;
  public static final short MINE = -3;
  public static final short EXPLODED = -4;
  public static final short WRONG_FLAG = -5;

  /** A larger number is drawn as a plus sign. */
  public static final int LARGEST_DRAWN = 9;

  private Faces() {}

  public static Tile tile(short face) {
    Kind kind =
        switch (face) {
          case HIDDEN -> Kind.HIDDEN;
          case FLAGGED -> Kind.FLAGGED;
          case MINE -> Kind.MINE;
          case EXPLODED -> Kind.EXPLODED;
          case WRONG_FLAG -> Kind.WRONG_FLAG;
          default -> Kind.OPEN;
        };
    return new Tile(kind, Math.max(0, face));
  }

  /** The tile's number must fit a short. */
  public static short of(Tile tile) {
    return switch (tile.kind()) {
      case HIDDEN -> HIDDEN;
      case FLAGGED -> FLAGGED;
      case MINE -> MINE;
      case EXPLODED -> EXPLODED;
      case WRONG_FLAG -> WRONG_FLAG;
      case OPEN -> (short) tile.adjacentMines();
    };
  }

  /** Flags every hidden cell, as a win does, and returns the array. */
  public static short[] flagHidden(short[] faces, Shape shape) {
    for (int index = 0; index < faces.length; index++) {
      faces[index] = faces[index] == HIDDEN && !shape.isHole(index) ? FLAGGED : faces[index];
    }
    return faces;
  }

  public static char symbol(short face) {
    return switch (face) {
      case HIDDEN -> '.';
      case FLAGGED -> 'F';
      case MINE -> '*';
      case EXPLODED -> '!';
      case WRONG_FLAG -> 'x';
      default -> face > LARGEST_DRAWN ? '+' : (char) ('0' + face);
    };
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
