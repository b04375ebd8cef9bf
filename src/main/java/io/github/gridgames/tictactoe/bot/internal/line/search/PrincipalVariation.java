package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;

/** Reads the line of play behind a move out of what the searches have left in their table. */
public final class PrincipalVariation {
  /** Beyond this, an unproved line would come from searches too shallow to mean much. */
  private static final int MAX_UNPROVED = 12;

  /** Enough to find again a chain of fours that a search has just found. */
  private static final Budget VCF_BUDGET = Budget.ofSteps(2_000);

  private final Position position;
  private final Workspace workspace;
  private final List<Cell> line = new ArrayList<>();
  private final Meter shortcuts = new Meter(VCF_BUDGET);

  private PrincipalVariation(Position position, Workspace workspace) {
    this.position = position;
    this.workspace = workspace;
  }

  /**
   * The move and the expected play after it. For a proved win or loss that runs to the end of the
   * game, unless the table has lost a winning move that the meter does not find again.
   */
  public static List<Cell> of(
      RootMove move, SelectiveSearch search, Workspace workspace, Meter meter) {
    Position position = search.position();
    PrincipalVariation variation = new PrincipalVariation(position, workspace);
    boolean decided = move.isWon() || move.isRefuted();
    int winner = move.isWon() ? position.side() : 1 - position.side();
    int next = position.grid().indexOf(move.cell());
    while (next != Tactics.NO_CELL && !variation.play(next)) {
      if (!decided) {
        next = variation.line.size() == MAX_UNPROVED ? Tactics.NO_CELL : variation.knownMove();
      } else if (position.side() != winner) {
        next = variation.defense();
      } else {
        next = variation.winningMove();
        if (next == Tactics.NO_CELL) {
          search.findWin(meter.share(0.5));
          next = variation.winningMove();
        }
      }
    }
    while (position.ply() > 0) {
      position.undo();
    }
    return variation.line;
  }

  /** Returns whether the move ends the game. */
  private boolean play(int move) {
    boolean five = position.threat(move, position.side()) == Threats.FIVE;
    line.add(position.grid().cellAt(move));
    position.play(move);
    if (!five && Tactics.mustPass(position)) {
      position.pass();
    }
    return five || position.emptyCount() == 0;
  }

  private int knownMove() {
    if (Scores.isWin(Tactics.verdict(position))) {
      return Tactics.winningMove(position);
    }
    boolean known =
        Tactics.neededBlock(position) != Tactics.NO_CELL || tableMove() != Tactics.NO_CELL;
    return known ? defense() : Tactics.NO_CELL;
  }

  private int winningMove() {
    if (Tactics.verdict(position) == Tactics.UNDECIDED) {
      // A search's leaves settle for any chain of fours, which may be longer than need be.
      boolean known = workspace.winningMove(position) != Tactics.NO_CELL;
      new VcfSearch(position, workspace, known ? shortcuts : new Meter(VCF_BUDGET)).shortest();
    }
    return workspace.winningMove(position);
  }

  /** The table's move if it is among those that put a loss off, and else the most urgent. */
  private int defense() {
    MoveList moves = new MoveList(position);
    moves.generate(tableMove(), false);
    return moves.next();
  }

  private int tableMove() {
    return TranspositionTable.move(workspace.table().find(position.key()));
  }
}
