package io.github.gridgames.tictactoe.bot.internal.root;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.InnerLoop;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import java.util.ArrayList;
import java.util.List;

/**
 * Shares one position's budget between an inner loop's deepening and its exact search, and plays
 * proved games out. What it proves before a meter runs out stays in the moves and the loop's
 * tables, so it can go on later. Not thread-safe.
 */
final class Prover {
  static final int MOST_ROUNDS = 60;

  /** The steps of solving for each one of deepening. */
  private static final int SOLVING_SHARE = 3;

  private static final double SHARE_OF_THE_REST = 0.7;

  /** What a small game gets before any deepening. */
  private static final int FIRST_TURN = 100_000;

  /** Finding a line, and then the best one, may take so many times the steps of the proof. */
  private static final int FINISHING_SHARE = 64;

  private static final int LEAST_STEPS_TO_FINISH = 30_000;

  private final InnerLoop loop;
  private final InProgress state;
  private long spentDeepening;
  private long spentSolving;

  Prover(InnerLoop loop, InProgress state) {
    this.loop = loop;
    this.state = state;
  }

  /**
   * Tries to settle the moves if the deepening so far has earned that a turn, and else deepens. The
   * turns grow with the rounds, so neither needs to know the budget, and an easy position is
   * answered early. Returns false if a further round would add nothing.
   */
  boolean advance(RootMoves moves, int round, Meter meter) {
    long wait = loop.stepsBeforeSolving();
    boolean isDue = spentDeepening >= wait;
    long steps = (wait == 0 ? FIRST_TURN : 0) + SOLVING_SHARE * spentDeepening - spentSolving;
    if (isDue && steps > 0 && settle(moves, meter.share(SHARE_OF_THE_REST).atMost(steps))) {
      return false;
    }
    // The round leaves room for the next turn.
    boolean deeper = deepen(moves, round, isDue ? meter.share(1 - SHARE_OF_THE_REST) : meter);
    boolean maySolve = loop.stepsBeforeSolving() != InnerLoop.NEVER && !meter.isExhausted();
    if (!deeper && maySolve && !moves.isDecided()) {
      settle(moves, meter);
    }
    return deeper;
  }

  boolean deepen(RootMoves moves, int round, Meter meter) {
    long before = meter.spent();
    boolean deeper = loop.deepen(moves, round, meter);
    spentDeepening += meter.spent() - before;
    return deeper && round < MOST_ROUNDS && !meter.hasRunOut();
  }

  /** As {@link Root#solve(boolean)}. Some deepening comes first, as it may find the proof. */
  int solve(RootMoves moves, boolean perfectly, Meter meter) {
    long steps = loop.stepsBeforeSolving();
    Meter effort = meter.share(steps == InnerLoop.NEVER ? 0.9 : 0.2).atMost(steps);
    boolean deeper = steps > 0;
    for (int round = 1; deeper && !moves.isSettled(); round++) {
      deeper = deepen(moves, round, effort) && !effort.isExhausted();
    }
    return perfectly ? perfect(moves, meter).score() : outcomeOf(moves, meter);
  }

  /** Gives a best move that wins or loses a line to the end, and then tries for perfect play. */
  void finish(RootMoves moves, Meter meter) {
    long wait = loop.stepsBeforeSolving();
    long steps = Math.max(LEAST_STEPS_TO_FINISH, FINISHING_SHARE * meter.spent());
    Meter effort = wait == 0 ? meter : meter.atMost(steps);
    RootMove best = moves.promoteBest();
    try {
      if (!best.isPlayedOut(state)) {
        best.setLine(lineToTheEnd(best.cell(), best.score(), false, effort));
      }
      if (wait != InnerLoop.NEVER && moves.isSettled() && !moves.isPerfect()) {
        perfect(moves, effort);
      }
    } catch (BudgetExceeded unfinished) {
      // The move stands without it.
    }
  }

  /** A score with the sign of the best move's outcome. It need not find out which move that is. */
  private int outcomeOf(RootMoves moves, Meter meter) {
    if (moves.isSettled()) {
      return moves.first().score();
    }
    return moves.isWhole()
        ? loop.solve(state, Scores.DRAW - 1, Scores.DRAW + 1, meter)
        : solveEach(moves, false, meter).score();
  }

  /** Puts first the fastest win, a draw or the slowest loss, with its exact score and its line. */
  private RootMove perfect(RootMoves moves, Meter meter) {
    RootMove best = moves.isWhole() ? solveWhole(moves, meter) : solveEach(moves, true, meter);
    if (!best.hasPerfectLine(state)) {
      best.setLine(lineToTheEnd(best.cell(), best.score(), true, meter));
    }
    return best;
  }

  /** Looks for a safe move before a winning one, as that is the more use if time runs out. */
  private boolean settle(RootMoves moves, Meter meter) {
    boolean won = loop.mayNeverEnd() && moves.isWhole() && findsAWin(moves, meter.share(0.5));
    try {
      if (!won && reach(moves, Scores.DRAW, meter)) {
        reach(moves, Scores.DRAW + 1, meter);
      }
    } catch (BudgetExceeded unfinished) {
      // What was proved until then is noted.
    }
    spentSolving += meter.spent();
    return moves.isSettled();
  }

  /** Where play can go on for ever, a win is far easier to prove than that a move is safe. */
  private boolean findsAWin(RootMoves moves, Meter meter) {
    try {
      int score = loop.solve(state, Scores.DRAW, Scores.DRAW + 1, meter);
      if (score > Scores.DRAW) {
        moves.prefer(loop.moveThatReaches(state, score, meter)).proveAtLeast(score);
      }
      return score > Scores.DRAW;
    } catch (BudgetExceeded unfinished) {
      return false;
    }
  }

  /**
   * Finds the most preferred move that gets the target. Once one has failed it asks about the whole
   * position, as a loop refutes all moves together faster than one by one.
   */
  private boolean reach(RootMoves moves, int target, Meter meter) {
    moves.promoteBest();
    boolean askWhole = moves.isWhole();
    for (RootMove move : moves) {
      if (move.atLeast() < target && move.atMost() >= target) {
        solve(move, target - 1, target, meter);
      }
      if (move.atLeast() >= target) {
        return true;
      }
      int ceiling = askWhole ? loop.solve(state, target - 1, target, meter) : target;
      askWhole = false;
      if (ceiling < target) {
        moves.forEach(other -> other.proveAtMost(ceiling));
        return false;
      }
    }
    return false;
  }

  private RootMove solveWhole(RootMoves moves, Meter meter) {
    int outcome = outcomeOf(moves, meter);
    if (outcome == Scores.DRAW) {
      moves.forEach(move -> move.proveAtMost(Scores.DRAW));
      if (!reach(moves, Scores.DRAW, meter)) {
        throw new IllegalStateException("The rules have changed their answers, with " + state);
      }
      RootMove drawing = moves.promoteBest();
      drawing.setLine(List.of());
      return drawing;
    }
    int score = loop.solve(state, lengthAlpha(outcome), lengthBeta(outcome), meter);
    RootMove first = moves.first();
    // Where every move loses at once, the preferred one is at least a block.
    boolean keep =
        first.atLeast() >= score || (score == -Scores.winAt(2) && first.atMost() >= score);
    Cell cell = keep ? first.cell() : loop.moveThatReaches(state, score, meter);
    List<Cell> line = lineToTheEnd(cell, score, true, meter);
    moves.forEach(move -> move.proveAtMost(score));
    RootMove best = moves.prefer(cell);
    best.proveAtLeast(score);
    best.setLine(line);
    return best;
  }

  private RootMove solveEach(RootMoves moves, boolean forLength, Meter meter) {
    int best = -Scores.INFINITE;
    for (RootMove move : moves) {
      if (move.atMost() > best && !move.isProved()) {
        solve(move, Scores.DRAW - 1, Scores.DRAW + 1, meter);
      }
      if (forLength && move.atMost() > best && move.atLeast() < move.atMost()) {
        solve(move, lengthAlpha(move.score()), lengthBeta(move.score()), meter);
      }
      best = Math.max(best, move.atLeast());
    }
    return moves.promoteBest();
  }

  private static int lengthAlpha(int outcome) {
    return outcome > Scores.DRAW ? Scores.DRAW : -Scores.INFINITE;
  }

  private static int lengthBeta(int outcome) {
    return outcome > Scores.DRAW ? Scores.INFINITE : Scores.DRAW;
  }

  private void solve(RootMove move, int alpha, int beta, Meter meter) {
    meter.spend(1);
    GameState after = state.play(move.cell());
    if (after instanceof InProgress next) {
      int score =
          next.turn() == state.turn()
              ? loop.solve(next, alpha, beta, meter)
              : -loop.solve(next, -beta, -alpha, meter);
      boolean lengthKnown = Math.abs(score) != Scores.SOME_WIN;
      move.prove(lengthKnown ? Scores.shifted(score, -1) : score, alpha, beta);
    } else if (after instanceof Won won) {
      move.proveExactly(won.winner() == state.turn() ? Scores.winAt(1) : -Scores.winAt(1));
    } else {
      move.proveExactly(Scores.DRAW);
    }
  }

  /** Unless it is perfect, the winner only keeps the win, and the loser plays any sensible move. */
  private List<Cell> lineToTheEnd(Cell first, int score, boolean perfect, Meter meter) {
    List<Cell> line = new ArrayList<>(List.of(first));
    for (GameState now = state.play(first); now instanceof InProgress going; ) {
      meter.spend(1);
      int forMover = going.turn() == state.turn() ? score : -score;
      int enough = Scores.isWin(forMover) ? Scores.SOME_WIN : -Scores.INFINITE;
      int target = perfect ? Scores.shifted(forMover, line.size()) : enough;
      line.add(loop.moveThatReaches(going, target, meter));
      now = going.play(line.get(line.size() - 1));
    }
    return line;
  }
}
