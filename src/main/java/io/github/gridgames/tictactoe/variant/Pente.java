package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Adjacency;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Pente, usually on 19x19. A mark that closes own, enemy, enemy, own in any of the eight directions
 * takes that pair; moving into such a gap is safe. Five or more in a row win, as do five pairs
 * taken since the start. A board does not show the pairs, so {@link #winner} and {@link #line} know
 * only of rows. Immutable.
 */
public record Pente() implements Variant {
  private static final KInARow FIVE = new KInARow(5);
  private static final int PAIRS_TO_WIN = 5;
  private static final int CAPTURE_LENGTH = 4;

  /**
   * Counts captures.
   *
   * @param state any state of this game
   * @param mark whose
   * @return the pairs that this player has taken since the start
   */
  public int pairs(GameState state, Mark mark) {
    return pairs(state.start(), state.moves().size(), state.board(), mark);
  }

  /** The players move in turn, and what is missing of the enemy's marks was taken. */
  private static int pairs(GameState start, int moves, Board board, Mark mark) {
    Mark enemy = mark.opponent();
    boolean enemyBegan = start instanceof InProgress first && first.turn() == enemy;
    int placed = start.board().count(enemy) + (moves + (enemyBegan ? 1 : 0)) / 2;
    return (placed - board.count(enemy)) / 2;
  }

  /** Returns the empty 19x19 board. */
  @Override
  public Board startingBoard() {
    return new Board(19);
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException if not even a capture fits the board
   */
  @Override
  public Optional<Mark> winner(Board board) {
    if (Math.max(board.rows(), board.cols()) < CAPTURE_LENGTH) {
      throw new IllegalArgumentException(
          "Neither a line nor a capture fits a " + board.rows() + "x" + board.cols() + " board");
    }
    return FIVE.winner(board);
  }

  @Override
  public List<Cell> line(Board board) {
    return FIVE.line(board);
  }

  @Override
  public Board boardAfter(InProgress state, Cell cell) {
    Board board = state.board().place(cell, state.turn());
    for (Cell step : Adjacency.AROUND.steps()) {
      List<Cell> run = board.flanked(cell, step, state.turn());
      if (run.size() == 2) {
        board = board.without(run.get(0)).without(run.get(1));
      }
    }
    return board;
  }

  @Override
  public Optional<Mark> winnerAfter(InProgress state, Cell cell, Board after) {
    int pairs = pairs(state.start(), state.moves().size() + 1, after, state.turn());
    return pairs >= PAIRS_TO_WIN ? Optional.of(state.turn()) : FIVE.winnerAfter(after, cell);
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCells();
  }

  /** Stands for the pairs that each player has taken. */
  @Override
  public long key(InProgress state) {
    return (long) PAIRS_TO_WIN * pairs(state, Mark.X) + pairs(state, Mark.O);
  }

  /** Returns {@code pairs}, by the name of each mark. */
  @Override
  public Map<String, Object> details(GameState state) {
    Map<String, Integer> pairs = new LinkedHashMap<>();
    for (Mark mark : Mark.values()) {
      pairs.put(mark.name(), pairs(state, mark));
    }
    return Map.of("pairs", pairs);
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    if (winner(board).isPresent()) {
      FIVE.asVariant().checkStart(board, turn);
    }
  }
}
