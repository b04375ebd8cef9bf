package io.github.gridgames.tictactoe.bot.internal.general;

import java.util.ArrayList;
import io.github.gridgames.internal.IntList;
import java.util.List;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.SetCounts;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.bot.internal.table.Zobrist;
import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

/**
 * Looks for a win by continuous threats where a turn has several moves, as Connect6's double
 * threats. Each turn builds on the one before. It trusts the sets, and puts its marks into their
 * counts alone. Not thread-safe.
 *
 * <p>Most threats can be blocked in three or four ways, and trying each multiplies the work at every
 * turn. So at first the defender gets the marks of all ways at once, which Wu and Huang call
 * conservative defense. A win against that is a win against each. With effort to spare, the ways
 * are then tried one by one for more and more turns.
 */
final class TurnChains implements Chains {
  private static final int MOST_TURNS = 16;

  /** The most turns whose blocks are tried one by one, and the least effort with which any is. */
  private static final int MOST_EXACT_TURNS = 6;

  private static final int EFFORT_FOR_EXACT_TURNS = 50;

  /** What it costs to list the turns of a position. */
  private static final int STEPS_PER_LIST = 16;

  private final GamePath path;
  private final SetCounts counts;
  private final MeteredRules rules;
  private final TranspositionTable table;
  private final int turnLength;
  private final int maxPly;

  /** For each turn of the chain. */
  private final List<ForcingTurns> levels = new ArrayList<>();

  private final IntList lastTurn = new IntList();
  private long key;
  private int listsLeft;
  private int firstMove;

  TurnChains(GamePath path, SetCounts counts, Workbench bench, int maxPly) {
    this.path = path;
    this.counts = counts;
    this.maxPly = maxPly;
    rules = bench.rules();
    table = bench.table();
    turnLength = bench.known().turnLength();
  }

  @Override
  public int win(int effort) {
    listsLeft = effort;
    key = ~path.key();
    counts.of(path.board());
    int mostExact = effort < EFFORT_FOR_EXACT_TURNS ? 0 : MOST_EXACT_TURNS;
    int plies = 0;
    for (int exact = 0; exact <= mostExact && plies == 0 && hasEffortLeft(); exact++) {
      lastTurn.clear();
      plies = attack(0, exact);
    }
    return plies == 0 ? NO_WIN : path.winIn(plies);
  }

  @Override
  public int firstMove() {
    return firstMove;
  }

  /** The plies of a win, or 0. Blocks are tried one by one for so many more turns. */
  private int attack(int level, int exact) {
    boolean tooFar = level == MOST_TURNS || path.ply() + 2 * turnLength * level + 2 > maxPly;
    if (tooFar || TranspositionTable.depth(table.find(key)) > exact) {
      return 0;
    } else if (level == levels.size()) {
      levels.add(new ForcingTurns(turnLength));
    }
    ForcingTurns turns = levels.get(level);
    int moves = turnLength - (level == 0 ? path.movesInTurn() : 0);
    int count = turns.list(counts, path.side(), moves, lastTurn);
    listsLeft--;
    rules.meter().trySpend(STEPS_PER_LIST);
    for (int rank = 0; rank < count && hasEffortLeft(); rank++) {
      int plies = defend(level, turns.turn(rank), exact);
      if (plies > 0) {
        firstMove = turns.moveOf(turns.turn(rank));
        return moves + turnLength + plies;
      }
    }
    if (hasEffortLeft()) {
      // The same turns come up again in other orders.
      table.store(key, 0, exact + 1, NO_WIN, NO_WIN, NO_WIN + 1, NO_MOVE);
    }
    return 0;
  }

  /** The plies in which the attacker wins after the best block of a turn, or 0. */
  private int defend(int level, long turn, int exact) {
    ForcingTurns turns = levels.get(level);
    int count = turns.listBlocks(turn);
    long all = 0;
    int longest = turnLength;
    for (int i = 0; i < count && longest > 0; i++) {
      all |= turns.block(i);
      if (exact > 0 || i == count - 1) {
        int plies = goOn(level, turn, exact > 0 ? turns.block(i) : all, Math.max(0, exact - 1));
        longest = plies == 0 ? 0 : Math.max(longest, plies);
      }
    }
    return longest;
  }

  private int goOn(int level, long turn, long block, int exact) {
    flip(levels.get(level), turn, block);
    if (level == 0 && path.movesInTurn() > 0) {
      // The next turn may build on the moves that this one had before the search began.
      lastTurn.clear();
    }
    int plies = attack(level + 1, exact);
    flip(levels.get(level), turn, block);
    return plies;
  }

  /** Puts the marks of a turn and its block down, or takes them away again. */
  private void flip(ForcingTurns turns, long turn, long block) {
    lastTurn.clear();
    for (long left = turn | block; left != 0; left &= left - 1) {
      int move = turns.moveOf(left);
      boolean attacking = (turn & left & -left) != 0;
      int side = attacking ? path.side() : 1 - path.side();
      counts.flip(move, side);
      key ^= Zobrist.ofMark(move, side);
      if (attacking) {
        lastTurn.add(move);
      }
    }
    rules.meter().trySpend(Long.bitCount(turn | block));
  }

  private boolean hasEffortLeft() {
    return listsLeft > 0 && !rules.isSpent();
  }
}
