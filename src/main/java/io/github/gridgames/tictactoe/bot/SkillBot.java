package io.github.gridgames.tictactoe.bot;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Plays at one {@link Skill}. Thread-safe. */
final class SkillBot implements MoveStrategy {
  /** Picking among more moves than this would look aimless. */
  private static final int NOTICED_MOVES = 10;

  private static final int CELLS_AROUND = 9;

  /** For all of a move, learning included. Only a user's rules on a huge board come near it. */
  private static final Budget LIMIT = Budget.ofSteps(32_000_000);

  private final String name;
  private final Skill skill;
  private final Engine engine;
  private final long seed;
  private final AtomicLong choices = new AtomicLong();

  SkillBot(String name, Skill skill, WinStrategy rules, long seed) {
    this(name, new InnerLoops(RuleDescriptor.of(rules), LIMIT, false, null, skill), skill, seed);
  }

  SkillBot(String name, InnerLoops loops, Skill skill, long seed) {
    this.name = name;
    this.skill = skill;
    engine = new Engine(loops.at(skill), false);
    this.seed = seed;
  }

  @Override
  public Cell choose(Board board, Mark mark) {
    return choose(engine, Turns.toMove(engine.rule(), board, mark, "choose"));
  }

  @Override
  public Cell choose(InProgress state) {
    return choose(engine.forRules(state.rules()), state);
  }

  private Cell choose(Engine fitting, InProgress state) {
    SplitMix random = SplitMix.stream(seed, choices.getAndIncrement());
    Meter limit = new Meter(fitting.budget());
    RootMoves moves = fitting.movesOf(state, limit);
    if (random.nextDouble() >= skill.searchChance()) {
      return byInstinct(fitting, moves, limit, random);
    }
    Meter meter = limit.atMost(fitting.loops().stepsFor(skill, state.board()));
    return fitting.rootOf(moves, random.nextLong() | 1, meter, limit).choose();
  }

  private Cell byInstinct(Engine fitting, RootMoves moves, Meter limit, SplitMix random) {
    boolean alert = random.nextDouble() < skill.alertness();
    try {
      if (!moves.promoteBest().isWon()) {
        fitting.loopFor(moves.state(), random.nextLong() | 1, limit, limit).open(moves, limit);
      }
    } catch (BudgetExceeded tooLittleForALook) {
      return moves.promoteBest().cell();
    }
    RootMove best = moves.promoteBest();
    // A win on this turn is never overlooked, though the turn may have two moves.
    if (best.atLeast() >= (alert ? Scores.SOME_WIN : Scores.winAt(2))) {
      return best.cell();
    }
    return alert ? drawnByUrgency(moves, random) : heedless(moves, random);
  }

  /** Adding Gumbel noise draws each move in proportion to the exponential of its urgency. */
  private Cell drawnByUrgency(RootMoves moves, SplitMix random) {
    RootMove drawn = moves.first();
    double highest = Double.NEGATIVE_INFINITY;
    for (int rank = 0; rank < Math.min(NOTICED_MOVES, moves.size()); rank++) {
      RootMove move = moves.get(rank);
      double noise = -StrictMath.log(-StrictMath.log(random.nextDouble()));
      double appeal = move.urgency() + skill.temperature() * noise;
      if (move.isLikely() && !move.isRefuted() && appeal > highest) {
        drawn = move;
        highest = appeal;
      }
    }
    return drawn.cell();
  }

  /** Some move beside one of the player's own marks, with no thought for the reply. */
  private static Cell heedless(RootMoves moves, SplitMix random) {
    InProgress state = moves.state();
    List<Cell> own = state.board().cellsOf(state.turn());
    Cell anchor = own.isEmpty() ? moves.first().cell() : own.get(random.nextInt(own.size()));
    moves.sort(
        Comparator.comparing((RootMove move) -> move.atMost() == -Scores.winAt(1))
            .thenComparingInt(move -> distance(move.cell(), anchor)));
    RootMove near = moves.get(random.nextInt(Math.min(CELLS_AROUND, moves.size())));
    return (near.atMost() == -Scores.winAt(1) ? moves.first() : near).cell();
  }

  private static int distance(Cell from, Cell to) {
    return Math.max(Math.abs(from.row() - to.row()), Math.abs(from.col() - to.col()));
  }

  @Override
  public String toString() {
    return name + "[" + engine.rule().rules() + "]";
  }
}
