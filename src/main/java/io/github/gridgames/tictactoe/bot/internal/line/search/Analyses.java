package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Outcome;
import java.util.List;

/** Turns a search's result into an {@link Analysis}. */
public final class Analyses {
  /** An estimate never claims the certainty of a proof. */
  private static final double LEAST_DOUBT = 0.001;

  private Analyses() {}

  public static Analysis proved(List<Cell> line, Outcome outcome) {
    double points =
        switch (outcome) {
          case WIN -> 1;
          case DRAW -> 0.5;
          case LOSS -> 0;
        };
    return new Analysis(line, points, true);
  }

  public static Analysis estimated(List<Cell> line, double points) {
    return new Analysis(line, Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, points)), false);
  }

  /** The scale is the score at which a side takes e times the points of the other. */
  public static double pointsOf(int score, double scale) {
    return 1 / (1 + StrictMath.exp(-score / scale));
  }
}
