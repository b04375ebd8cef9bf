package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.MoveHint.Reason;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.GeneralLoop;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the reason for a move that a search has chosen. It proves each one that it gives. */
final class HintFinder {
  /** The moves that are tried for a threat, and for a loss that the hint avoids. */
  private static final int OTHER_MOVES = 7;

  /** Such a loss is sought up to so many turns ahead. */
  private static final int TURNS_TO_A_LOSS = 3;

  private final InProgress state;
  private final Analysis best;
  private final Cell move;
  private final Mark player;
  private final RootMoves moves;
  private final GeneralLoop proofs;
  private final Meter meter;

  private HintFinder(Engine engine, InProgress state, Analysis best, Meter meter) {
    this.state = state;
    this.best = best;
    this.meter = meter;
    move = best.move();
    player = state.turn();
    moves = engine.movesOf(state, meter);
    proofs = engine.loops().exactLoop(moves, meter);
  }

  static MoveHint hint(Engine engine, InProgress state, Analysis best, Meter meter) {
    try {
      return new HintFinder(engine, state, best, meter).find();
    } catch (BudgetExceeded noFurther) {
      return plain(state, best);
    }
  }

  /** What the search alone has shown. */
  private static MoveHint plain(InProgress state, Analysis best) {
    Cell move = best.move();
    if (!best.proved() || best.score() < 1) {
      String why =
          !best.proved()
              ? " looks strongest, but that is not proved."
              : best.score() > 0 ? " keeps the draw." : " loses too, but no move does better.";
      return new MoveHint(move, Reason.BEST, List.of(move), move + why);
    }
    Set<Cell> own = new TreeSet<>();
    GameState at = state;
    for (Cell cell : best.line()) {
      if (((InProgress) at).turn() == state.turn()) {
        own.add(cell);
      }
      at = at.play(cell);
    }
    return best.line().size() == 1
        ? new MoveHint(move, Reason.WINS, lineOf(at, move), move + " wins the game.")
        : new MoveHint(
            move, Reason.FORCES_WIN, List.copyOf(own), move + " wins against any defense.");
  }

  private MoveHint find() {
    GameState after = state.play(move);
    Mark opponent = player.opponent();
    if (wins(state, move, player, 1)) {
      String what = after instanceof Won ? " wins the game." : " begins a turn that wins the game.";
      return hint(Reason.WINS, lineOf(after, move), what);
    }
    Map<Cell, List<Cell>> threats = threatsAgainst(state, move);
    if (!threats.isEmpty() && !wins(state, move, opponent, 1)) {
      Cell threat = threats.keySet().iterator().next();
      String where = threat.equals(move) ? "there" : "at " + threat;
      String what = " stops " + opponent + " from winning " + where + ".";
      return hint(Reason.BLOCKS, requireNonNull(threats.get(threat)), what);
    }
    if (after instanceof InProgress next
        && next.turn() == opponent
        && wins(state, move, player, 2)) {
      List<Cell> ways = List.copyOf(threatsAgainst(next, null).keySet());
      if (ways.size() > 1) {
        String what = " threatens to win at both " + ways.get(0) + " and " + ways.get(1);
        return hint(Reason.FORKS, ways, what + ", and " + opponent + " cannot stop it.");
      }
      return hint(Reason.FORCES_WIN, List.of(move), " wins against any defense.");
    }
    return best.proved() && best.score() != 0.5 ? plain(state, best) : avoidedLoss(opponent);
  }

  private MoveHint avoidedLoss(Mark opponent) {
    for (int turns = 1; turns <= TURNS_TO_A_LOSS; turns++) {
      for (RootMove other : moves.first(OTHER_MOVES + 1)) {
        if (proofs.winsWithin(state, other.cell(), opponent, turns, false, meter)) {
          return proofs.winsWithin(state, move, opponent, turns, false, meter)
              ? plain(state, best)
              : hint(
                  Reason.AVOIDS_LOSS,
                  List.of(other.cell()),
                  " is better than " + other.cell() + ", which loses by force.");
        }
      }
    }
    return plain(state, best);
  }

  /**
   * The moves with which the waiting side threatens to win, each with its line. Rules need not let
   * a player pass, so these are the moves that win after most of the player's other ones.
   */
  private Map<Cell, List<Cell>> threatsAgainst(InProgress position, @Nullable Cell except) {
    Mark attacker = position.turn().opponent();
    List<Cell> others = new ArrayList<>(position.legalMoves());
    others.remove(except);
    int tries = Math.min(OTHER_MOVES, others.size());
    Map<Cell, List<Cell>> lines = new TreeMap<>();
    Map<Cell, Integer> votes = new HashMap<>();
    for (int i = 0; i < tries; i++) {
      Cell other = others.get(i * others.size() / tries);
      // A win counts two votes. A move into the cell itself says nothing, and counts one.
      votes.merge(other, 1, Integer::sum);
      GameState next = position.play(other);
      while (next instanceof InProgress on && on.movesInTurn() > 0 && meter.trySpendSlowly(1)) {
        List<Cell> rest = on.legalMoves();
        next = on.play(rest.get((2 * i + 1) * rest.size() / (2 * tries)));
      }
      if (next instanceof InProgress on && on.turn() == attacker) {
        for (Cell reply : on.legalMoves()) {
          if (winsNow(on, reply)) {
            votes.merge(reply, 2, Integer::sum);
            lines.putIfAbsent(reply, lineOf(on.play(reply), reply));
          }
        }
      }
    }
    boolean variant = RuleDescriptor.of(position.rules()).isVariant();
    lines
        .keySet()
        .removeIf(
            cell ->
                votes.getOrDefault(cell, 0) <= tries
                    || !(variant || position.rules().allows(position.board(), cell, attacker)));
    return lines;
  }

  /** Whether the move wins on this turn. It needs a proof only if the turn has more moves. */
  private boolean winsNow(InProgress position, Cell cell) {
    meter.spend(1);
    GameState next = position.play(cell);
    return next instanceof InProgress on
        ? on.movesInTurn() > 0 && wins(position, cell, position.turn(), 1)
        : next instanceof Won won && won.winner() == position.turn();
  }

  private boolean wins(InProgress position, Cell cell, Mark side, int turns) {
    return proofs.winsWithin(position, cell, side, turns, true, meter);
  }

  private static List<Cell> lineOf(GameState after, Cell move) {
    return after instanceof Won won && !won.line().isEmpty() ? won.line() : List.of(move);
  }

  private MoveHint hint(Reason reason, List<Cell> focus, String afterTheMove) {
    return new MoveHint(move, reason, focus, move + afterTheMove);
  }
}
