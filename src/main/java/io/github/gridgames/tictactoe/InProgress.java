package io.github.gridgames.tictactoe;

import static io.github.gridgames.tictactoe.Ending.PLAYED_OUT;

import io.github.gridgames.Cell;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.board.CellMask;
import io.github.gridgames.tictactoe.internal.core.AllowedCells;
import io.github.gridgames.tictactoe.internal.core.PlainVariant.Reads;
import java.util.Collections;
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
  static GameState first(CheckedRules rules, Board board, Mark turn) {
    Optional<Mark> winner = Answers.fromRules(rules.given().winner(board));
    Moves none = new Moves(board.marks().key() + turn.code());
    InProgress start = new InProgress(rules, null, board, turn, 0, none);
    GameState first =
        winner.isPresent() ? start.end(PLAYED_OUT, winner.get()) : start.unlessStuck();
    boolean skipped = first instanceof InProgress next && next.turn != turn;
    return skipped ? first(rules, board, turn.opponent()) : first;
  }

  @Override
  public GameState play(Cell cell) {
    checkLegal(cell);
    try {
      Board after = rules.boardAfter(this, cell);
      Optional<Mark> winner = rules.winnerAfter(this, cell, after);
      if (winner.isPresent()) {
        return new Won(this, cell, after, PLAYED_OUT, winner.get());
      }
      Mark next = rules.turnAfter(this, cell, after);
      return at(after, next, next == turn ? movesInTurn + 1 : 0, moves.then(cell)).unlessStuck();
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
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
    return rules.variant().passesWhenStuck() && skipped.hasAMove()
        ? skipped
        : end(PLAYED_OUT, rules.winnerWhenStuck(board, turn).orElse(null));
  }

  private boolean hasAMove() {
    return rules.reads() == Reads.NOTHING ? !board.isFull() : !askForMoves().isEmpty();
  }

  private List<Cell> askForMoves() {
    List<Cell> known = legalMoves;
    if (known == null) {
      known = rules.legalMoves(this);
      legalMoves = known;
    }
    return known;
  }

  /** The state after a pass that is not the second in a row. */
  GameState pass() {
    GameState next = Answers.ask(at(board, turn.opponent(), 0, moves)::unlessStuck);
    // If the turn comes straight back, the opponent had to pass too.
    return next instanceof InProgress state && state.turn == turn
        ? end(Ending.AGREEMENT, null)
        : next;
  }

  /** The game's end in this position. A draw has no winner. */
  GameState end(Ending ending, @Nullable Mark winner) {
    return winner == null ? new Draw(this, ending) : new Won(this, null, board, ending, winner);
  }

  /** The start of a game that has ended in this position. One that was over at once is its own. */
  @SuppressWarnings("ReferenceEquality") // Passes can lead to a state that equals the start.
  GameState startOf(GameState end, Ending ending) {
    return this == start && ending == PLAYED_OUT ? end : start;
  }

  /** Another moment of the same game. */
  InProgress at(Board board, Mark turn, int movesInTurn, Moves moves) {
    return new InProgress(rules, start, board, turn, movesInTurn, moves);
  }

  CheckedRules checkedRules() {
    return rules;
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
    try {
      List<Cell> known = askForMoves();
      List<Cell> listed = known instanceof AllowedCells unasked ? unasked.listed() : known;
      legalMoves = listed;
      return listed;
    } catch (IllegalMove refusal) {
      throw Answers.brokenRule(refusal);
    }
  }

  @Override
  public List<Cell> moves() {
    return Collections.unmodifiableList(moves);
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
        && (rules.reads() == Reads.STATE
            ? start.hasPositionOf(state.start) && moves.equals(state.moves)
            : lastMove().equals(state.lastMove()));
  }

  private boolean hasPositionOf(InProgress other) {
    return turn == other.turn && board.equals(other.board);
  }

  @Override
  public int hashCode() {
    Object past = rules.reads() == Reads.STATE ? moves.key() : lastMove();
    // An enum's own hash differs from run to run, and searches seed themselves with this one.
    return Objects.hash(board, turn.code(), past);
  }

  /** Returns whose turn it is, and the board. */
  @Override
  public String toString() {
    return turn + " to move\n" + board;
  }
}
