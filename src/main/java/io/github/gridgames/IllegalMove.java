package io.github.gridgames;

/** A move that the rules refuse. The game is as it was; each subclass names one cause. */
public class IllegalMove extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the refusal.
   *
   * @param message a sentence that a player can be shown
   */
  public IllegalMove(String message) {
    super(message);
  }
}
