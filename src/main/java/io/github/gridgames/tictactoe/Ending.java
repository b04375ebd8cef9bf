package io.github.gridgames.tictactoe;

/** How a game came to its end. */
public enum Ending {
  /** The rules decided it, on the board. */
  PLAYED_OUT,
  /** The loser resigned. */
  RESIGNATION,
  /** The loser's time ran out. */
  TIME,
  /** The players agreed a draw. */
  AGREEMENT;

  /** What follows "X won" or "Draw". */
  String phrase() {
    return switch (this) {
      case PLAYED_OUT -> "";
      case RESIGNATION -> " by resignation";
      case TIME -> " on time";
      case AGREEMENT -> " by agreement";
    };
  }
}
