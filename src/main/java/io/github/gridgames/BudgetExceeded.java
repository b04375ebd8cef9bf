package io.github.gridgames;

/** An exact answer was not reached within a budget. A guess is never returned in its place. */
public final class BudgetExceeded extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the report.
   *
   * @param message what was sought, and which limit was met
   */
  public BudgetExceeded(String message) {
    super(message);
  }
}
