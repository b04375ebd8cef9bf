package io.github.gridgames.minesweeper.internal;

import io.github.gridgames.minesweeper.MinesweeperState;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.Tile.Kind;

/** Tiles as two-byte codes, so that a board is one array. An open cell's code is its number. */
public final class Faces {
  public static final short HIDDEN = -1;
  public static final short FLAGGED = -2;
  public static final short MINE = -3;
  public static final short EXPLODED = -4;
  public static final short WRONG_FLAG = -5;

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

  public static char symbol(short face) {
    return switch (face) {
      case HIDDEN -> '.';
      case FLAGGED -> 'F';
      case MINE -> '*';
      case EXPLODED -> '!';
      case WRONG_FLAG -> 'x';
      default -> face > 9 ? '+' : (char) ('0' + face);
    };
  }

  /** How a board's face shows in a game's state: the end tells where the mines were. */
  public static short shown(short face, boolean mine, MinesweeperState state) {
    if (state == MinesweeperState.WON && mine) {
      return FLAGGED;
    }
    if (state != MinesweeperState.LOST || face == EXPLODED) {
      return face;
    }
    if (mine) {
      return MINE;
    }
    return face == FLAGGED ? WRONG_FLAG : face;
  }
}
