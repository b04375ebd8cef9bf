package io.github.gridgames.tictactoe;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game that goes on. Immutable. */
public final class InProgress implements GameState {
  private final Board board;
  private final RuleDescriptor rule;
  private final Mark turn;
  private final @Nullable Cell lastMove;

  InProgress(Board board, RuleDescriptor rule, Mark turn, @Nullable Cell lastMove) {
    this.board = board;
    this.rule = rule;
    this.turn = turn;
    this.lastMove = lastMove;
  }

  /** The state of a board, given what the rules made of it. */
  static GameState judged(
      Board board, RuleDescriptor rule, Optional<Mark> winner, Mark turn, @Nullable Cell lastMove) {
    if (Answers.fromRules(winner).isPresent()) {
      return Won.playedOut(board, rule, winner.get(), lastMove);
    }
    return LegalMoves.exist(board, rule, turn)
        ? new InProgress(board, rule, turn, lastMove)
        : new Draw(board, Ending.PLAYED_OUT, lastMove);
  }

  /** {@return the player to move} */
  public Mark turn() {
    return turn;
  }

  /**
   * Lists the moves. Where the rules may forbid a cell, each call asks them anew.
   *
   * @return the empty cells that the rules allow the player to move, of which there is at least one
   */
  public List<Cell> legalMoves() {
    return LegalMoves.of(board, rule, turn);
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public Optional<Cell> lastMove() {
    return Optional.ofNullable(lastMove);
  }

  @Override
  public GameState play(Cell cell) {
    Board next = board.place(cell, turn);
    WinStrategy rules = rule.rules();
    if (!rules.allows(board, cell, turn)) {
      throw new ForbiddenMove(turn, cell, LegalMoves.whyNot(board, rule, cell));
    }
    return judged(next, rule, rules.winnerAfter(next, cell), turn.opponent(), cell);
  }

  Won forfeit(Mark loser, Ending ending) {
    return Won.byForfeit(board, loser.opponent(), ending, lastMove);
  }

  Draw agreeDraw() {
    return new Draw(board, Ending.AGREEMENT, lastMove);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof InProgress state
        && board.equals(state.board)
        && rule.rules().equals(state.rule.rules())
        && turn == state.turn
        && Objects.equals(lastMove, state.lastMove);
  }

  @Override
  public int hashCode() {
    return Objects.hash(board, turn, lastMove);
  }

  /** Returns whose turn it is, and the board. */
  @Override
  public String toString() {
    return turn + " to move\n" + board;
  }
}
