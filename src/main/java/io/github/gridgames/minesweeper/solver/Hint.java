package io.github.gridgames.minesweeper.solver;

import io.github.gridgames.Cell;
import java.util.List;
import java.util.Objects;

/** A next step for a player, with its reason. Immutable. */
public final class Hint {
  /** What a hint says of its cell. */
  public enum Kind {
    /** It is safe: reveal it, after lifting any flag. */
    SAFE,
    /** It is a mine, and has no flag yet. */
    MINE,
    /** Nothing new is sure, and this gives the best chance to win. */
    GUESS
  }

  private final Kind kind;
  private final Cell cell;
  private final double risk;
  private final List<Cell> because;
  private final String explanation;

  Hint(Kind kind, Cell cell, double risk, List<Cell> because, String explanation) {
    this.kind = kind;
    this.cell = cell;
    this.risk = risk;
    this.because = List.copyOf(because);
    this.explanation = explanation;
  }

  /** {@return what the hint says of its cell} */
  public Kind kind() {
    return kind;
  }

  /** {@return the covered cell that the hint is about} */
  public Cell cell() {
    return cell;
  }

  /** {@return the cell's chance of a mine: 0 if safe, and 1 if a mine} */
  public double risk() {
    return risk;
  }

  /**
   * Gives the proof. No flag is part of it, and the mine total only where the explanation says
   * "total".
   *
   * @return the open cells whose numbers prove the step; none for a guess or a first click
   */
  public List<Cell> because() {
    return because;
  }

  /** {@return one or two English sentences that a player can follow} */
  public String explanation() {
    return explanation;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Hint hint
        && kind == hint.kind
        && cell.equals(hint.cell)
        && Double.compare(risk, hint.risk) == 0
        && because.equals(hint.because)
        && explanation.equals(hint.explanation);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind, cell, risk, because, explanation);
  }

  /** Returns the kind, the cell and the explanation. */
  @Override
  public String toString() {
    return kind + " " + cell + ": " + explanation;
  }
}
