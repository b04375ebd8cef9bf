package io.github.gridgames.minesweeper.solver;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.JsonMap;
import java.util.List;
import java.util.Map;

/**
 * A next step for a player, with its reason. {@link #kind()}, {@link #reason()} and {@link
 * #focus()} are enough to put it in words of your own, and to light it up. Immutable.
 */
public final class Hint {
  /** What a hint says of its cell. */
  public enum Kind {
    /** It is safe: reveal it, after lifting any flag. */
    SAFE,
    /** It is a mine, and has no flag yet. */
    MINE,
    /** Nothing new is sure, and this gives the best chance to win. Lift any flag first. */
    GUESS
  }

  private final Cell cell;
  private final double risk;
  private final Reason reason;
  private final List<Cell> focus;
  private final List<Cell> because;
  private final boolean flagged;
  private final String explanation;

  Hint(
      Cell cell,
      double risk,
      Reason reason,
      List<Cell> focus,
      List<Cell> because,
      boolean flagged,
      String explanation) {
    this.cell = cell;
    this.risk = risk;
    this.reason = reason;
    this.focus = List.copyOf(focus);
    this.because = List.copyOf(because);
    this.flagged = flagged;
    this.explanation = explanation;
  }

  /** {@return what the hint says of its cell} */
  public Kind kind() {
    if (reason == Reason.GUESS) {
      return Kind.GUESS;
    }
    return risk == 0 ? Kind.SAFE : Kind.MINE;
  }

  /** {@return the covered cell that the hint is about} */
  public Cell cell() {
    return cell;
  }

  /** {@return the cell's chance of a mine: 0 if safe, and 1 if a mine} */
  public double risk() {
    return risk;
  }

  /** {@return how hard the step is, given the flags that the solver can prove} */
  public Reason reason() {
    return reason;
  }

  /**
   * Gives what to look at. Those of the cells that are open are the numbers. The others are mines:
   * flags that the solver has proved, or mines that have exploded. Together, and with the total for
   * {@link Reason#MINE_TOTAL}, they prove the step.
   *
   * @return the cells that the explanation speaks of; none for a guess or a first click
   */
  public List<Cell> focus() {
    return focus;
  }

  /**
   * Gives a proof that relies on no flag. It relies on the mine total only if the explanation says
   * "total". Each of its numbers is needed, unless the budget ran out.
   *
   * @return the open cells whose numbers prove the step; none for a guess or a first click
   */
  public List<Cell> because() {
    return because;
  }

  /** {@return whether the cell is safe and yet has a flag, which must be lifted to reveal it} */
  public boolean isWronglyFlagged() {
    return flagged && kind() == Kind.SAFE;
  }

  /** {@return a few short English sentences that a player can follow} */
  public String explanation() {
    return explanation;
  }

  /**
   * Gives the hint as plain values, for JSON. Jackson calls this by itself.
   *
   * @return the value of each accessor, under its name
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    return new JsonMap()
        .put("kind", kind())
        .put("cell", cell)
        .put("risk", risk)
        .put("reason", reason)
        .put("focus", focus)
        .put("because", because)
        .put("isWronglyFlagged", isWronglyFlagged())
        .put("explanation", explanation)
        .build();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Hint hint && toMap().equals(hint.toMap());
  }

  @Override
  public int hashCode() {
    return toMap().hashCode();
  }

  /** Returns the kind, the cell and the explanation. */
  @Override
  public String toString() {
    return kind() + " " + cell + ": " + explanation;
  }
}
