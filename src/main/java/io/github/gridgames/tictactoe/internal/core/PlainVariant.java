package io.github.gridgames.tictactoe.internal.core;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.List;
import java.util.Optional;

/**
 * Any rules as a {@link Variant}: they answer all that is asked about a board, and the rest is the
 * plain game. Immutable.
 */
public class PlainVariant implements Variant {
  private final WinStrategy rules;

  public PlainVariant(WinStrategy rules) {
    this.rules = rules;
  }

  /** Whether a board and a turn are too little to play on from, as under a real variant. */
  public static boolean needsState(Variant rules) {
    return !(rules instanceof PlainVariant plain) || plain.needsState();
  }

  protected boolean needsState() {
    return false;
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return rules.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return rules.line(board);
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    return rules.winnerAfter(board, move);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return rules.allows(board, cell, mark);
  }

  @Override
  public String whyForbidden(Board board, Cell cell, Mark mark) {
    return rules.whyForbidden(board, cell, mark);
  }

  @Override
  public Board startingBoard() {
    return rules.startingBoard();
  }

  @Override
  public boolean passesWhenStuck() {
    return rules.passesWhenStuck();
  }

  @Override
  public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return rules.winnerWhenStuck(board, stuck);
  }

  @Override
  public boolean allowsPass() {
    return rules.allowsPass();
  }

  @Override
  public long key(InProgress state) {
    return 0;
  }
}
