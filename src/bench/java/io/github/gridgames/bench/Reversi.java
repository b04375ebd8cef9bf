package io.github.gridgames.bench;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.Optional;

/** Reversi on 8x8 from Othello's start, as a user would write it. X is black. */
record Reversi() implements Variant {
  @Override
  public Board startingBoard() {
    return Board.parse("......../......../......../...OX.../...XO.../......../......../........");
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    for (Cell step : Adjacency.AROUND.steps()) {
      if (!board.flanked(cell, step, mark).isEmpty()) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    Board board = state.board().place(cell, state.turn());
    for (Cell step : Adjacency.AROUND.steps()) {
      for (Cell turned : state.board().flanked(cell, step, state.turn())) {
        board = board.with(turned, state.turn());
      }
    }
    return board;
  }

  @Override
  public Optional<Mark> winner(Board board) {
    return Optional.empty();
  }

  @Override
  public boolean passesWhenStuck() {
    return true;
  }

  @Override
  public Optional<Mark> winnerWhenStuck(Board board, Mark stuck) {
    return board.leader();
  }

  @Override
  public long key(InProgress state) {
    return 0;
  }
}
