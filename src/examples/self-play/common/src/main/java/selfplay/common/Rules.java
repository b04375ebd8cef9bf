package selfplay.common;

/** The games on offer. The names are stored, so they never change. */
public enum Rules {
  K_IN_A_ROW,
  CONNECT_FOUR,
  RENJU;

  Setup usualSetup() {
    return switch (this) {
      case K_IN_A_ROW -> new Setup(3, 3, 3, this);
      case CONNECT_FOUR -> new Setup(6, 7, 4, this);
      case RENJU -> new Setup(15, 15, 5, this);
    };
  }
}
