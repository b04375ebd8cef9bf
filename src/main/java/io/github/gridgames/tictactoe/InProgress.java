package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that goes on. Immutable. */
public final class InProgress implements GameState {
  private final CheckedRules rules;
  private final InProgress start;
  private final Board board;
  private final Mark turn;
  private final int movesInTurn;
  private final Moves moves;

  /** Kept once the rules have been asked. It is immutable, so threads may race to set it. */
  private @Nullable List<Cell> legalMoves;

  /** Without a start, it is one itself. */
  private InProgress(
      CheckedRules rules,
      @Nullable InProgress start,
      Board board,
      Mark turn,
      int movesInTurn,
      Moves moves) {
    this.rules = rules;
    this.start = start == null ? this : start;
    this.board = board;
    this.turn = turn;
    this.movesInTurn = movesInTurn;
    this.moves = moves;
  }

  /** The first state of a game, which may be its last. */
  static GameState startOf(CheckedRules rules, Board board, Mark turn, Optional<Mark> winner) {
    Moves none = new Moves(board.marks().key() + turn.code());
    InProgress start = new InProgress(rules, null, board, turn, 0, none);
    GameState first = winner.isPresent() ? start.playedOut(winner) : start.unlessStuck();
    if (first instanceof InProgress next) {
      return next.turn == turn ? start : startOf(rules, board, next.turn, winner);
    }
    Finale finale = new Finale(rules.given(), null, board, none, Ending.PLAYED_OUT);
    return first instanceof Won won ? new Won(finale, won.winner(), won.line()) : new Draw(finale);
  }

  @Override
  public GameState play(Cell cell) {
    checkLegal(cell);
    Board after = rules.boardAfter(this, cell);
    Optional<Mark> winner = rules.winnerAfter(this, cell, after);
    if (winner.isPresent()) {
      return at(after, turn, 0, moves.then(cell)).playedOut(winner);
    }
    Mark next = rules.turnAfter(this, cell, after);
    return at(after, next, next == turn ? movesInTurn + 1 : 0, moves.then(cell)).unlessStuck();
  }

  private void checkLegal(Cell cell) {
    if (!(legalMoves instanceof CellMask listed && listed.contains(cell))) {
      rules.checkMove(this, cell);
    }
  }

  /** This state if the player has a move. If not, the rules skip the player or end the game. */
  private GameState unlessStuck() {
    return hasAMove() ? this : stuck();
  }

  private GameState stuck() {
    InProgress skipped = at(board, turn.opponent(), 0, moves);
    return rules.passesWhenStuck() && skipped.hasAMove()
        ? skipped
        : playedOut(rules.winnerWhenStuck(board, turn));
  }

  private boolean hasAMove() {
    return CheckedRules.hasAny(askForMoves());
  }

  private List<Cell> askForMoves() {
    List<Cell> known = legalMoves;
    if (known == null) {
      known = rules.legalMoves(this);
      legalMoves = known;
    }
    return known;
  }

  private GameState playedOut(Optional<Mark> winner) {
    Finale finale = new Finale(rules(), start, board, moves, Ending.PLAYED_OUT);
    return winner.isPresent() ? new Won(finale, winner.get(), rules.line(board)) : new Draw(finale);
  }

  void checkPass() {
    if (!rules.allowsPass()) {
      throw new IllegalMove(turn + " may not pass: the rules do not allow it");
    }
  }

  /** The state after a pass that is not the second in a row. */
  GameState pass() {
    GameState next = at(board, turn.opponent(), 0, moves).unlessStuck();
    // If the turn comes straight back, the opponent had to pass too.
    return next instanceof InProgress state && state.turn == turn
        ? end(Step.End.AGREED_DRAW)
        : next;
  }

  /** The state after an ending that the players declare. */
  GameState end(Step.End end) {
    Finale finale = new Finale(rules(), start, board, moves, end.ending());
    Mark winner = end.winner();
    return winner == null ? new Draw(finale) : new Won(finale, winner, List.of());
  }

  /** Another moment of the same game. */
  InProgress at(Board board, Mark turn, int movesInTurn, Moves moves) {
    return new InProgress(rules, start, board, turn, movesInTurn, moves);
  }

  Moves played() {
    return moves;
  }

  /** {@return the player to move} */
  public Mark turn() {
    return turn;
  }

  /**
   * {@return the moves that the player to move has made in this turn} It is 0 unless {@link
   * Variant#turnAfter} has let the player move again.
   */
  public int movesInTurn() {
    return movesInTurn;
  }

  /** {@return the cells that the rules allow the player to move, of which there is at least one} */
  public List<Cell> legalMoves() {
    List<Cell> listed = CheckedRules.listed(askForMoves());
    legalMoves = listed;
    return listed;
  }

  @Override
  public List<Cell> moves() {
    return moves;
  }

  @Override
  public InProgress start() {
    return start;
  }

  @Override
  public WinStrategy rules() {
    return rules.given();
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Optional<Cell> lastMove() {
    return moves.last();
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InProgress state
        && hasPositionOf(state)
        && rules().equals(state.rules())
        && (rules.needsState()
            ? start.hasPositionOf(state.start) && moves.equals(state.moves)
            : lastMove().equals(state.lastMove()));
  }

  private boolean hasPositionOf(InProgress other) {
    return turn == other.turn && board.equals(other.board);
  }

  @Override
  public int hashCode() {
    // An enum's own hash differs from run to run, and searches seed themselves with this one.
    return Objects.hash(board, turn.code(), rules.needsState() ? moves.key() : lastMove());
  }

  /** Returns whose turn it is, and the board. */
  @Override
  public String toString() {
    return turn + " to move\n" + board;
  }
}
