package io.github.gridgames.tictactoe.bot.internal.line.search;

import static io.github.gridgames.tictactoe.bot.internal.line.position.Tactics.NO_CELL;
import static io.github.gridgames.tictactoe.bot.internal.line.search.ThreatPlan.FORCING;
import static io.github.gridgames.tictactoe.bot.internal.line.search.ThreatPlan.MOVE;
import static io.github.gridgames.tictactoe.bot.internal.line.search.ThreatPlan.SHORT;
import static io.github.gridgames.tictactoe.bot.internal.line.search.VcfSearch.NO_WIN;

import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.ThreatCounts;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win by threats, with no evaluation to mislead it. A quiet move is a threat if the
 * attacker wins after a pass, and then only the defenses in that win's {@link RelevanceZone} need
 * be tried. A win that it finds is proved, and left in the table. Its scores are the attacker's.
 * Not thread-safe.
 */
public final class ThreatSearch {
  /** Under a smaller k, two marks that a zone has left out could make a four with one move. */
  private static final int LEAST_K_FOR_TWO_PASSES = 5;

  /** The steps for short wins, while there may be one, for each step for long ones. */
  private static final int SHORT_SHARE = 4;

  private final Position position;
  private final Workspace workspace;
  private final MoveLists lists;
  private final TranspositionTable table;
  private final int mostPasses;

  /** The depth to which each plan has found nothing at the root. */
  private final Map<ThreatPlan, Integer> depths = new EnumMap<>(ThreatPlan.class);

  private long stepsLeftForShort;
  private ThreatPlan plan = FORCING;
  private Meter meter;
  private int passes;

  /** While there is one, proofs are followed to their end and not just read from the table. */
  private @Nullable RelevanceZone zone;

  ThreatSearch(Position position, Workspace workspace, Meter meter) {
    this.position = position;
    this.workspace = workspace;
    this.meter = meter;
    lists = new MoveLists(position, workspace.listBytes, true);
    table = workspace.table();
    mostPasses = position.rule().k() >= LEAST_K_FOR_TWO_PASSES ? 2 : 1;
  }

  /** Goes on looking for a win at the root, where there is no verdict. Else gives NO_WIN. */
  public int resume(Meter next) {
    meter = next;
    int score = NO_WIN;
    while (score == NO_WIN && goesOn(FORCING) && meter.trySpend(1)) {
      plan = goesOn(SHORT) && stepsLeftForShort >= 0 ? SHORT : FORCING;
      long before = meter.spent();
      int depth = depths.getOrDefault(plan, 0);
      score = attack(depth + MOVE);
      stepsLeftForShort += (meter.spent() - before) * (plan == SHORT ? -1 : SHORT_SHARE);
      depths.put(plan, meter.hasRunOut() ? depth : depth + MOVE);
    }
    return score;
  }

  private boolean goesOn(ThreatPlan some) {
    return depths.getOrDefault(some, 0) < some.mostDepth;
  }

  /** For a side to move that faces no four; empty unless a pass loses to so many threats. */
  Optional<RelevanceZone> zoneOfPass(int threats, Meter next) {
    meter = next;
    plan = FORCING;
    // Under gravity a move can be worse than a pass, or spoil a win from anywhere.
    if (position.rule().gravity() || afterPass(threats * MOVE, null) == NO_WIN) {
      return Optional.empty();
    }
    return Optional.of(gather(threats * MOVE, false)).filter(found -> found.win != NO_WIN);
  }

  private int attack(int depth) {
    int verdict = Tactics.verdict(position);
    if (Scores.isWin(verdict)) {
      boolean playOut = zone != null && !position.threats().has(position.side(), Threats.FIVE);
      return playOut ? afterAttack(Tactics.winningMove(position), 0) : verdict;
    }
    if (verdict != Tactics.UNDECIDED) {
      return NO_WIN;
    }
    int block = Tactics.neededBlock(position);
    if (block != NO_CELL) {
      return afterAttack(block, depth);
    }
    return depth > 0 || zone != null || hasFourThatCostsNoDepth() ? attackFreely(depth) : NO_WIN;
  }

  private int attackFreely(int depth) {
    long entry = table.find(position.key());
    int score = NO_WIN;
    if (TranspositionTable.provesWin(entry)) {
      score =
          zone == null
              ? TranspositionTable.score(entry, position.ply())
              : afterAttack(TranspositionTable.move(entry), Math.max(depth, MOVE));
    }
    int failed = workspace.failedDepth(position.key() ^ plan.salt);
    // Iterative deepening: at full depth, refuting a wrong first move would cost too much.
    int part = depth < MOVE ? depth : depth % MOVE + MOVE;
    for (; part <= depth && score == NO_WIN; part += MOVE) {
      score = part > failed ? tryEachAttack(part) : NO_WIN;
    }
    return score;
  }

  private int tryEachAttack(int depth) {
    MoveList moves = lists.current();
    int alwaysTried = aimsAtFoul() ? Threats.FOUR : Threats.COUNT;
    meter.trySpend(
        moves.generateMaking(
            plan.weakestShape(depth),
            cell ->
                plan.cost(position, cell, depth, passes) <= depth
                    || position.threat(cell, position.side()) >= alwaysTried));
    while (moves.hasNext() && !meter.hasRunOut()) {
      int move = moves.next();
      int score = afterAttack(move, Math.max(0, depth - plan.cost(position, move, depth, passes)));
      if (score != NO_WIN) {
        table.storeWin(position.key(), position.ply(), score, move);
        return score;
      }
    }
    return fail(depth, NO_CELL);
  }

  private boolean hasFourThatCostsNoDepth() {
    boolean forcing = plan == FORCING && passes == 0;
    return (forcing && position.threats().hasFourThatBuilds(position.side())) || aimsAtFoul();
  }

  /** Whether the only block of some four of White's might be a foul. */
  private boolean aimsAtFoul() {
    int own = position.side();
    ThreatCounts threats = position.threats();
    int cell = position.rule().hasFouls(1 - own) ? threats.nextFour(own, 0) : NO_CELL;
    while (cell != NO_CELL && !position.mayBeFoul(cell)) {
      cell = threats.nextFour(own, cell + 1);
    }
    return cell != NO_CELL;
  }

  private int defend(int depth) {
    int verdict = Tactics.verdict(position);
    int block = Tactics.neededBlock(position);
    if (zone != null) {
      zone.addDefenderChances(block != NO_CELL);
    }
    if (verdict != Tactics.UNDECIDED) {
      return Scores.isLoss(verdict) ? -verdict : NO_WIN;
    }
    if (block != NO_CELL) {
      return afterDefense(block, depth);
    }
    long entry = losses().find(keyOfLoss());
    if (TranspositionTable.provesLoss(entry)) {
      return -TranspositionTable.score(entry, position.ply());
    }
    if (zone == null && workspace.failedDepth(position.key() ^ plan.salt) >= depth) {
      return NO_WIN;
    }
    int refutation = TranspositionTable.move(workspace.failures.find(position.key() ^ plan.salt));
    if (!Tactics.isThreatened(position)) {
      return defendAgainstQuietMove(depth, refutation);
    }
    lists.current().generateDefenses(refutation);
    return tryEachDefense(depth, Scores.winAt(position.ply() + 4));
  }

  private int defendAgainstQuietMove(int depth, int refutation) {
    if (passes == mostPasses || afterPass(depth, null) == NO_WIN) {
      return NO_WIN;
    }
    RelevanceZone inner = gather(depth, false);
    int ofTheRest = inner.win;
    if (zone != null) {
      RelevanceZone wider = gather(depth, true);
      ofTheRest = Math.min(ofTheRest, wider.win);
      zone.cells.or(wider.cells);
    }
    lists.current().generateAmong(inner.cells, refutation);
    return ofTheRest == NO_WIN ? NO_WIN : tryEachDefense(depth, ofTheRest);
  }

  /** Takes the score of the moves that are not listed. */
  private int tryEachDefense(int depth, int ofTheRest) {
    int slowest = Scores.INFINITE;
    int best = NO_CELL;
    for (MoveList moves = lists.current(); moves.hasNext(); ) {
      int move = moves.next();
      int score = afterDefense(move, depth);
      if (score == NO_WIN) {
        return fail(depth, move);
      }
      best = score < slowest ? move : best;
      slowest = Math.min(slowest, score);
    }
    slowest = Math.min(slowest, ofTheRest);
    losses().storeLoss(keyOfLoss(), position.ply(), -slowest, best);
    return slowest;
  }

  /** Within a zone, only what was proved for that zone counts. */
  private TranspositionTable losses() {
    return zone == null ? table : workspace.failures;
  }

  private long keyOfLoss() {
    return zone == null ? position.key() : position.key() ^ zone.salt;
  }

  private RelevanceZone gather(int depth, boolean secondPass) {
    RelevanceZone gathered = new RelevanceZone(position, workspace.newSalt(), secondPass);
    gathered.win = afterPass(depth, gathered);
    return gathered;
  }

  private int afterPass(int depth, @Nullable RelevanceZone gathering) {
    RelevanceZone outer = zone;
    zone = gathering;
    passes++;
    position.pass();
    int score = undo(attack(depth));
    passes--;
    zone = outer;
    return score;
  }

  private int afterAttack(int move, int depth) {
    return play(move) ? undo(defend(depth)) : NO_WIN;
  }

  private int afterDefense(int move, int depth) {
    return play(move) ? undo(attack(depth)) : NO_WIN;
  }

  /** Returns false, with nothing played, if the search must stop. */
  private boolean play(int move) {
    if (!meter.trySpend(1) || position.ply() + 4 >= Scores.MAX_PLY || lists.areFull()) {
      return false;
    }
    if (zone != null) {
      zone.addMove(move);
    }
    position.play(move);
    return true;
  }

  private int undo(int score) {
    position.undo();
    return score;
  }

  /** Notes that there is no win, unless the budget ran out or a zone is being gathered. */
  private int fail(int depth, int refutation) {
    if (!meter.hasRunOut() && zone == null) {
      workspace.noteFailure(position.key() ^ plan.salt, depth, refutation);
    }
    return NO_WIN;
  }
}
