package io.github.gridgames;

/** Text that cannot be read in exactly one way. It says where, and why. */
public final class UnreadableText extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The line, from 1. */
  private final int line;

  /** The column, from 1. */
  private final int column;

  /** The cause in words. */
  private final String reason;

  /**
   * Creates the refusal.
   *
   * @param line the line at fault, from 1
   * @param column the column at fault, from 1
   * @param reason what is wrong there
   */
  public UnreadableText(int line, int column, String reason) {
    super("Line " + line + ", column " + column + ": " + reason);
    this.line = line;
    this.column = column;
    this.reason = reason;
  }

  /** {@return the line at fault, from 1} */
  public int line() {
    return line;
  }

  /** {@return the column at fault, from 1, in characters} */
  public int column() {
    return column;
  }

  /** {@return the cause, without the place} */
  public String reason() {
    return reason;
  }
}
