package io.github.gridgames.tictactoe.bot;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.internal.line.search.Candidate;
import io.github.gridgames.tictactoe.bot.internal.line.search.Request;
import io.github.gridgames.tictactoe.bot.internal.ownrules.OwnRulesEngine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plays at one {@link Skill}. Thread-safe. */
final class SkillBot implements MoveStrategy {
  /** Picking among more moves than this would look aimless. */
  private static final int NOTICED_MOVES = 10;

  /** Taking in a board costs a step for about so many cells. */
  private static final int CELLS_PER_STEP = 4;

  /** Instinct is a fixed amount of work, which needs no limit. */
  private static final Budget UNLIMITED = Budget.ofSteps(Long.MAX_VALUE);

  private final String name;
  private final Skill skill;
  private final Engines engines;
  private final RandomStreams streams;

  SkillBot(String name, Skill skill, WinStrategy rules, long seed) {
    this.name = name;
    this.skill = skill;
    engines = Engines.forSkill(rules, skill);
    streams = new RandomStreams(seed);
  }

  @Override
  public Cell choose(Board board, Mark mark) {
    MoveTask task = new MoveTask(engines.rule(), board, mark);
    SplitMix random = streams.next();
    return random.nextDouble() < skill.searchChance()
        ? bySearch(task, random)
        : byInstinct(task, random);
  }

  private Cell bySearch(MoveTask task, SplitMix random) {
    Board board = task.board();
    Meter meter = new Meter(Budget.ofSteps(stepsFor(board)));
    return new Analyzer(task, () -> engines.engineFor(board, meter), random.nextLong() | 1, meter)
        .choose();
  }

  private long stepsFor(Board board) {
    if (engines.familyFor(board) == Engines.Family.ANY) {
      return OwnRulesEngine.stepsToMatch(skill.steps(), engines.rule(), board);
    }
    // What instinct gets for free comes on top, so that no board leaves a search the weaker.
    return (engines.usesNetwork(board) ? skill.networkSteps() : skill.steps())
        + (long) board.rows() * board.cols() / CELLS_PER_STEP;
  }

  private Cell byInstinct(MoveTask task, SplitMix random) {
    boolean alert = random.nextDouble() < skill.alertness();
    Optional<Cell> forced =
        task.wins().stream()
            .findFirst()
            .or(() -> task.blocks().stream().findFirst().filter(block -> alert));
    if (forced.isPresent()) {
      return forced.get();
    }
    Meter meter = new Meter(UNLIMITED);
    Request request = task.request(Set.of(), 0);
    if (!alert) {
      return engines.general().heedless(request, random, meter);
    }
    List<Cell> order =
        shuffled(engines.engineFor(task.board(), meter).candidates(request, meter), random);
    // Under plain lines, only a missed block loses at once.
    return engines.familyFor(task.board()) == Engines.Family.LINES
        ? order.get(0)
        : engines.general().firstSafe(order, request, meter);
  }

  /** Sorting by a sum with Gumbel noise draws each next move in proportion to the exponentials. */
  private List<Cell> shuffled(List<Candidate> candidates, SplitMix random) {
    List<Candidate> drawn = new ArrayList<>();
    for (Candidate candidate : candidates.subList(0, Math.min(NOTICED_MOVES, candidates.size()))) {
      double noise = -StrictMath.log(-StrictMath.log(random.nextDouble()));
      drawn.add(
          new Candidate(
              candidate.move(), candidate.urgency() + (int) (skill.temperature() * noise)));
    }
    drawn.sort(Comparator.comparingInt(Candidate::urgency).reversed());
    return drawn.stream().map(Candidate::move).collect(toList());
  }

  @Override
  public String toString() {
    return name + "[" + engines.rule().rules() + "]";
  }
}
