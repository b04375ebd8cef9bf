package io.github.gridgames.tictactoe.bot.internal.gravity;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.Analysis;
import java.util.List;
import java.util.Optional;

/**
 * Puts the choices to the exact solver, in their order. What it proves before its meter runs out is
 * kept in the choices and the table, so it can go on later. Not thread-safe.
 */
final class ChoiceProver {
  private final BitGrid grid;
  private final BitLines lines;
  private final PositionTable table;
  private final BitPosition root;

  ChoiceProver(BitGrid grid, BitLines lines, PositionTable table, BitPosition root) {
    this.grid = grid;
    this.lines = lines;
    this.table = table;
    this.root = root;
  }

  /** The outcome of the best choice, if it is found. Drops choices that lose, but not the last. */
  Optional<Analysis> prove(List<Choice> choices, Meter meter) {
    try {
      return Optional.of(solve(choices, new GravitySolver(grid, lines, table, meter)));
    } catch (BudgetExceeded unfinished) {
      return Optional.empty();
    }
  }

  /** The fastest win or slowest loss if the meter lasts, and else the given proof. */
  Analysis perfect(Analysis proof, Meter meter) {
    if (proof.score() == 0.5 || proof.line().size() <= 2) {
      return proof;
    }
    try {
      return new GravitySolver(grid, lines, table, meter).bestPlay(root);
    } catch (BudgetExceeded unfinished) {
      return proof;
    }
  }

  /** Looks for a safe move before a winning one, as that is the more use if time runs out. */
  private Analysis solve(List<Choice> choices, GravitySolver solver) {
    while (!choices.get(0).cannotLose && !solver.reaches(only(choices.get(0)), 0)) {
      if (choices.size() == 1) {
        choices.get(0).score = -Evaluation.LIMIT;
        return solver.anyPlay(only(choices.get(0)), -1);
      }
      choices.remove(0);
    }
    choices.get(0).cannotLose = true;
    for (Choice choice : choices) {
      if (!choice.cannotWin && solver.reaches(only(choice), 1)) {
        choice.score = Evaluation.LIMIT;
        choice.cannotLose = true;
        choices.removeIf(other -> other != choice);
        return solver.anyPlay(only(choice), 1);
      }
      choice.cannotWin = true;
    }
    return solver.anyPlay(only(choices.get(0)), 0);
  }

  private BitPosition only(Choice choice) {
    return root.only(grid.column(choice.col));
  }
}
