package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.line.position.Position;
import io.github.gridgames.tictactoe.bot.internal.line.position.Tactics;
import io.github.gridgames.tictactoe.bot.internal.line.position.Threats;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads the line of play behind a move out of what the searches have left in their table. */
public final class PrincipalVariation {
  /** Beyond this, an unproved line shows the table's accidents more than the game. */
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

  /** The move, and as much of the expected play after it as is known. */
  public static List<Cell> expected(Position position, Workspace workspace, int first) {
    PrincipalVariation variation = new PrincipalVariation(position, workspace);
    for (int move = first; move != Tactics.NO_CELL; ) {
      boolean ended = variation.play(move);
      move =
          ended || variation.line.size() == MAX_UNPROVED ? Tactics.NO_CELL : variation.knownMove();
    }
    return variation.finish();
  }

  /**
   * The move, and play after it to the end of a game that the given side is proved to win. Where
   * the table has lost the winner's move, the prover is asked for one, given the line so far. Empty
   * if it has none.
   */
  public static Optional<List<Cell>> toTheEnd(
      Position position,
      Workspace workspace,
      int first,
      int winner,
      Function<List<Cell>, Optional<Cell>> prover) {
    PrincipalVariation variation = new PrincipalVariation(position, workspace);
    int move = first;
    while (move != Tactics.NO_CELL && !variation.play(move)) {
      move = position.side() == winner ? variation.winningMove() : variation.defense();
      if (move == Tactics.NO_CELL) {
        move = prover.apply(variation.line).map(position.grid()::indexOf).orElse(Tactics.NO_CELL);
      }
    }
    List<Cell> line = variation.finish();
    return move == Tactics.NO_CELL ? Optional.empty() : Optional.of(line);
  }

  /** Returns whether the move ends the game. */
  private boolean play(int move) {
    boolean five = position.threat(move, position.side()) == Threats.FIVE;
    line.add(position.grid().cellAt(move));
    position.play(move);
    return five || Tactics.verdict(position) == Scores.DRAW;
  }

  private List<Cell> finish() {
    for (int i = 0; i < line.size(); i++) {
      position.undo();
    }
    return line;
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
    if (Scores.isWin(Tactics.verdict(position))) {
      return Tactics.winningMove(position);
    }
    if (Tactics.neededBlock(position) != Tactics.NO_CELL) {
      return Tactics.neededBlock(position);
    }
    long entry = workspace.table().find(position.key());
    boolean known = TranspositionTable.provesWin(entry);
    // A search's leaves settle for any chain of fours, which may be longer than need be.
    VcfSearch shortcut = new VcfSearch(position, workspace, shortcuts);
    if (shortcut.shortest()
        > (known ? TranspositionTable.score(entry, position.ply()) : VcfSearch.NO_WIN)) {
      return shortcut.firstMove();
    }
    if (known) {
      return tableMove();
    }
    VcfSearch vcf = new VcfSearch(position, workspace, new Meter(VCF_BUDGET));
    boolean found = vcf.quick() != VcfSearch.NO_WIN || vcf.shortest() != VcfSearch.NO_WIN;
    return found ? vcf.firstMove() : Tactics.NO_CELL;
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
