package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that goes on. Immutable. */
public final class InProgress implements GameState {
  private final Rulebook rulebook;
  private final InProgress start;
  private final Board board;
  private final Mark turn;
  private final Moves moves;

  /** Kept once the rules have been asked. It is immutable, so threads may race to set it. */
  private @Nullable List<Cell> legalMoves;

  /** A start, with no moves behind it. */
  InProgress(Rulebook rulebook, Board board, Mark turn) {
    this(rulebook, null, board, turn, Moves.NONE);
  }

  private InProgress(
      Rulebook rulebook, @Nullable InProgress start, Board board, Mark turn, Moves moves) {
    this.rulebook = rulebook;
    this.start = start == null ? this : start;
    this.board = board;
    this.turn = turn;
    this.moves = moves;
  }

  /** {@return the player to move} */
  public Mark turn() {
    return turn;
  }

  /** {@return the cells that the rules allow the player to move, of which there is at least one} */
  public List<Cell> legalMoves() {
    try {
      List<Cell> cells = askForMoves();
      return cells instanceof AllowedCells unasked ? unasked.listed() : cells;
    } catch (IllegalMove slip) {
      throw Answers.slipOfRules(slip);
    }
  }

  /**
   * Lists what was played. The list is shared, not copied, and its last few are the quickest to
   * read.
   *
   * @return the moves since {@link #start()}, in the order played, without passes
   */
  public List<Cell> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** {@return the state before the first move} */
  public InProgress start() {
    return start;
  }

  /** {@return the rules that the game was created with} */
  public WinStrategy rules() {
    return rulebook.rules();
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Optional<Cell> lastMove() {
    return Optional.ofNullable(moves.last());
  }

  @Override
  public GameState play(Cell cell) {
    board.marks().requireContains(cell);
    try {
      if (rulebook.allows(this, cell)) {
        Board after = rulebook.boardAfter(this, cell);
        Optional<Mark> winner = rulebook.winnerAfter(this, cell, after);
        return winner.isPresent()
            ? Won.playedOut(after, rulebook, winner.get(), cell)
            : at(after, rulebook.turnAfter(this, cell, after), moves.then(cell)).unlessStuck();
      }
    } catch (IllegalMove slip) {
      throw Answers.slipOfRules(slip);
    }
    throw rulebook.refusal(this, cell);
  }

  /** The state after a pass that is not the second in a row. */
  GameState pass() {
    if (rulebook.isVariant()) {
      throw new IllegalMove(turn + " may not pass: the rules do not allow it");
    }
    try {
      GameState next = at(board, turn.opponent(), moves).unlessStuck();
      // If the turn comes straight back, the opponent had to pass too.
      return next instanceof InProgress state && state.turn == turn ? agreeDraw() : next;
    } catch (IllegalMove slip) {
      throw Answers.slipOfRules(slip);
    }
  }

  Won forfeit(Mark loser, Ending ending) {
    return Won.byForfeit(board, loser.opponent(), ending, moves.last());
  }

  Draw agreeDraw() {
    return new Draw(board, Ending.AGREEMENT, moves.last());
  }

  /** Another moment of the same game. */
  InProgress at(Board board, Mark turn, Moves moves) {
    return new InProgress(rulebook, start, board, turn, moves);
  }

  Moves played() {
    return moves;
  }

  /** This state if the player has a move. If not it is a draw, but Black in renju passes. */
  GameState unlessStuck() {
    if (rulebook.alwaysLeavesAMove() ? !board.isFull() : !askForMoves().isEmpty()) {
      return this;
    }
    if (!rulebook.isRenju() || board.isFull()) {
      return new Draw(board, Ending.PLAYED_OUT, moves.last());
    }
    return moves.isEmpty() ? new InProgress(rulebook, board, Mark.O) : at(board, Mark.O, moves);
  }

  private List<Cell> askForMoves() {
    List<Cell> known = legalMoves;
    if (known == null) {
      known = rulebook.legalMoves(this);
      legalMoves = known;
    }
    return known;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InProgress state
        && hasPositionOf(state)
        && rules().equals(state.rules())
        && (rulebook.isVariant()
            ? start.hasPositionOf(state.start) && moves.equals(state.moves)
            : lastMove().equals(state.lastMove()));
  }

  private boolean hasPositionOf(InProgress other) {
    return turn == other.turn && board.equals(other.board);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, turn, rulebook.isVariant() ? moves : moves.last());
  }

  /** Returns whose turn it is, and the board. */
  @Override
  public String toString() {
    return turn + " to move\n" + board;
  }
}
