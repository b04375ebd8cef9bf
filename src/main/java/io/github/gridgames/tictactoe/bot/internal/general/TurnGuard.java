package io.github.gridgames.tictactoe.bot.internal.general;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.CellOrder;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Asks a {@link ProvingSearch} whether the root's player wins on this turn, and whether a move lets
 * the other side win on the next. Each question has a limit. Not thread-safe.
 */
final class TurnGuard {
  /** On a huge board it looks at only so many cells, or more if the board holds many marks. */
  static final int NEAR_CELLS = 1024;

  private static final int CELLS_PER_MARK = 16;

  /** The cells that are filled together lie so many rows and columns apart. */
  private static final int APART = 16;

  /** The passes over the cells that one question may take. */
  private static final int PASSES = 4;

  /** The moves that it may take where turns have several, and no sets show which matter. */
  private static final int BLIND_MOVES = 150_000;

  private final MeteredRules rules;
  private final ProvingSearch proofs;
  private final InProgress root;
  private final long stepsPerQuestion;
  private final BitSet held = new BitSet();

  TurnGuard(ProvingSearch proofs, InProgress root) {
    GameKnowledge known = proofs.context.known();
    this.proofs = proofs;
    this.root = root;
    rules = proofs.rules;
    boolean blind = known.turnLength() > 1 && !known.hasSets();
    int perMove = Math.max(rules.verdictSteps(), GamePath.stepsPerMove(rules.size()));
    stepsPerQuestion =
        (long) (perMove + 1) * (blind ? BLIND_MOVES : PASSES * nearCells(rules, root));
  }

  /** How many of the cells in a {@link CellOrder} are near enough to the play to matter. */
  static int nearCells(MeteredRules rules, InProgress state) {
    int marks = rules.size() - state.board().emptyCells().size();
    return Math.min(rules.size(), Math.max(NEAR_CELLS, CELLS_PER_MARK * marks));
  }

  /**
   * The cells in their {@link CellOrder}. On a huge board, far ones that may win under a user's
   * rules come first. Asking about each would take the square of the board, so it fills many at
   * once that lie well apart.
   */
  static int[] orderOfCells(MeteredRules rules, InProgress state) {
    int[] order = CellOrder.of(state, rules.rule().misere());
    int near = rules.rule().isBuiltIn() ? order.length : nearCells(rules, state);
    Map<Cell, List<Cell>> groups = new LinkedHashMap<>();
    for (int rank = near; rank < order.length; rank++) {
      Cell cell = rules.cellAt(order[rank]);
      Cell group = new Cell(cell.row() % APART, cell.col() % APART);
      groups.computeIfAbsent(group, any -> new ArrayList<>()).add(cell);
    }
    groups.values().removeIf(cells -> !mayWin(rules, state.board(), cells));
    IntStream suspects = groups.values().stream().flatMap(List::stream).mapToInt(rules::indexOf);
    return groups.isEmpty()
        ? order
        : IntStream.concat(suspects.limit(near / 2), Arrays.stream(order)).distinct().toArray();
  }

  private static boolean mayWin(MeteredRules rules, Board board, List<Cell> cells) {
    for (int side = 0; side < 2 && !rules.isSpent(); side++) {
      Mark mark = MeteredRules.markOf(side);
      Board filled = board;
      for (Cell cell : cells) {
        filled = filled.isEmpty(cell) ? filled.place(cell, mark) : filled;
      }
      Board asked = filled;
      if (rules.suppose(() -> rules.winner(asked, null).isPresent(), false)) {
        return true;
      }
    }
    return false;
  }

  /** Proves the moves that win at once, and says whether there is one. */
  static boolean proveWinsInOne(MeteredRules rules, RootMoves moves) {
    InProgress root = moves.state();
    for (RootMove move : moves.first(nearCells(rules, root))) {
      if (!rules.isSpent()
          && rules.play(root, rules.indexOf(move.cell())) instanceof Won won
          && won.winner() == root.turn()) {
        move.proveExactly(Scores.winAt(1));
      }
    }
    return moves.promoteBest().isWon();
  }

  /** Proves a move that begins a win of several moves on this turn, if it finds one. */
  boolean proveWinningTurn(RootMoves moves) {
    long enough = rules.meter().spent() + stepsPerQuestion;
    for (RootMove move : moves) {
      boolean going = rules.meter().spent() < enough && !rules.isSpent();
      int score = going ? ask(move, root.turn()) : Scores.DRAW;
      if (score != Scores.DRAW) {
        move.proveAtLeast(score);
        return true;
      }
    }
    return false;
  }

  /** Refutes the move if the other side can then win on its turn. Returns whether it holds. */
  boolean holds(RootMove move) {
    int index = rules.indexOf(move.cell());
    if (!held.get(index) && !move.isProved() && !rules.isSpent()) {
      int score = ask(move, root.turn().opponent());
      move.proveAtMost(score == Scores.DRAW ? Scores.INFINITE : score);
      held.set(index, !rules.meter().isExhausted());
    }
    return !move.isRefuted();
  }

  /** Checks moves in their order until so many have held, and returns those, the first in front. */
  List<RootMove> keepSafe(RootMoves moves, int wanted) {
    List<RootMove> safe = new ArrayList<>();
    long enough = rules.meter().spent() + (1 + wanted / PASSES) * stepsPerQuestion;
    boolean threatened = false;
    for (int rank = 0; rank < moves.size() && !rules.isSpent(); rank++) {
      if (holds(moves.get(rank))) {
        safe.add(moves.get(rank));
      } else if (!threatened && safe.isEmpty() && rank + 1 < moves.size()) {
        // The reply that refuted it is the likeliest block.
        moves.from(rank + 1).prefer(rules.cellAt(proofs.context.records().killer(1)));
      }
      threatened |= moves.get(rank).isRefuted();
      // Under a threat it wants two, which shows the root when a block is forced.
      boolean overLimit = rules.meter().spent() > enough + (safe.isEmpty() ? stepsPerQuestion : 0);
      if (overLimit || safe.size() >= Math.max(wanted, threatened ? 2 : 1)) {
        break;
      }
    }
    moves.promoteBest();
    return safe;
  }

  private int ask(RootMove move, Mark attacker) {
    Meter meter = rules.meter();
    rules.charge(meter.atMost(stepsPerQuestion));
    int score = proofs.winWithin(root, rules.indexOf(move.cell()), attacker, 1, true, true);
    rules.charge(meter);
    return score;
  }
}
