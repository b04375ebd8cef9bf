package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Ultimate tic-tac-toe, on a 9x9 board of nine small boards. A move's place in its small board
 * sends the opponent to that small board. One that is won or full is closed, and being sent there
 * frees the choice, as does any start. Three won small boards in a line win; a full one counts for
 * nobody. A small board is named by its cell on a 3x3 board. Immutable.
 */
public record Ultimate() implements Variant {
  private static final ThreeInARow THREE = new ThreeInARow();
  private static final Board NONE_WON = new Board(3);
  private static final List<Cell> SMALL_BOARDS = List.copyOf(NONE_WON.emptyCells());

  /**
   * Says who has won each small board.
   *
   * @param state any state of this game
   * @return a 3x3 board with the winners' marks
   */
  public Board smallBoards(GameState state) {
    return winnersOn(state.board());
  }

  /**
   * Says where the next move may go.
   *
   * @param state any state of this game
   * @return the small boards that hold a legal move; none after the end
   */
  public List<Cell> playable(GameState state) {
    if (!(state instanceof InProgress going)) {
      return List.of();
    }
    Optional<Cell> only = sentTo(going);
    if (only.isPresent()) {
      return List.of(only.get());
    }
    List<Cell> open = new ArrayList<>(SMALL_BOARDS);
    open.removeIf(small -> !isOpen(going.board(), small));
    return List.copyOf(open);
  }

  /** Returns the empty 9x9 board. */
  @Override
  public Board startingBoard() {
    return new Board(9);
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException unless the board is 9x9
   */
  @Override
  public Optional<Mark> winner(Board board) {
    return THREE.winner(winnersOn(board));
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    boolean winsASmallBoard = THREE.winner(cut(board, smallBoardOf(move))).isPresent();
    return winsASmallBoard ? winner(board) : Optional.empty();
  }

  /** Returns the lines that won the small boards that won the game. */
  @Override
  public List<Cell> line(Board board) {
    List<Cell> cells = new ArrayList<>();
    for (Cell small : THREE.line(winnersOn(board))) {
      addCells(cells, small, THREE.line(cut(board, small)));
    }
    cells.sort(null);
    return List.copyOf(cells);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return isOpen(board, smallBoardOf(cell));
  }

  @Override
  public boolean allows(InProgress state, Cell cell) {
    Optional<Cell> only = sentTo(state);
    return state.board().isEmpty(cell)
        && (only.isPresent()
            ? only.get().equals(smallBoardOf(cell))
            : allows(state.board(), cell, state.turn()));
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    List<Cell> cells = new ArrayList<>(SMALL_BOARDS.size());
    if (state.lastMove().isPresent()) {
      addFreeCells(cells, state.board(), placeOf(state.lastMove().get()));
    }
    if (cells.isEmpty()) {
      for (Cell small : SMALL_BOARDS) {
        addFreeCells(cells, state.board(), small);
      }
    }
    return cells;
  }

  @Override
  public String whyForbidden(InProgress state, Cell cell) {
    if (!state.board().isEmpty(cell)) {
      return "";
    }
    return sentTo(state)
        .map(small -> "the last move sends you to the small board " + small)
        .orElse("its small board is won");
  }

  /** Stands for the small board that the player is sent to, and is 0 for a free choice. */
  @Override
  public long key(InProgress state) {
    Optional<Cell> only = sentTo(state);
    return only.isEmpty() ? 0 : 1L + 3L * only.get().row() + only.get().col();
  }

  /** Returns {@code smallBoards} and {@code playable}. */
  @Override
  public Map<String, Object> details(GameState state) {
    return new TreeMap<>(Map.of("smallBoards", smallBoards(state), "playable", playable(state)));
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    THREE.asVariant().checkStart(winnersOn(board), turn);
    for (Cell small : SMALL_BOARDS) {
      // With its loser to move, a small board is refused only if both marks have a line.
      Board cut = cut(board, small);
      THREE.asVariant().checkStart(cut, THREE.winner(cut).orElse(Mark.X).opponent());
    }
  }

  /** The small board that the player must play in, unless the choice is free. */
  private static Optional<Cell> sentTo(InProgress state) {
    return state.lastMove().map(Ultimate::placeOf).filter(small -> isOpen(state.board(), small));
  }

  private static boolean isOpen(Board board, Cell small) {
    Board cut = cut(board, small);
    return !cut.isFull() && THREE.winner(cut).isEmpty();
  }

  private static Board winnersOn(Board board) {
    if (board.rows() != 9 || board.cols() != 9) {
      throw new IllegalArgumentException(
          "Ultimate needs a 9x9 board, not " + board.rows() + "x" + board.cols());
    }
    Board winners = NONE_WON;
    Board favoringO = NONE_WON;
    for (Cell small : SMALL_BOARDS) {
      Board cut = cut(board, small);
      Optional<Mark> winner = THREE.winner(cut);
      if (winner.isPresent()) {
        winners = winners.place(small, winner.get());
        favoringO = favoringO.place(small, isShared(cut) ? Mark.O : winner.get());
      }
    }
    return THREE.winner(winners).isEmpty() && THREE.winner(favoringO).isPresent()
        ? favoringO
        : winners;
  }

  /** A stored start may have a small board with a line of each mark, which counts for both. */
  private static boolean isShared(Board cut) {
    return cut.count(Mark.X) >= 3
        && cut.count(Mark.O) >= 3
        && THREE.winner(cut.without(THREE.line(cut).get(0))).equals(Optional.of(Mark.O));
  }

  private static Board cut(Board board, Cell small) {
    return board.region(new Cell(3 * small.row(), 3 * small.col()), 3, 3);
  }

  private static Cell smallBoardOf(Cell cell) {
    return new Cell(cell.row() / 3, cell.col() / 3);
  }

  private static Cell placeOf(Cell cell) {
    return new Cell(cell.row() % 3, cell.col() % 3);
  }

  private static void addFreeCells(List<Cell> cells, Board board, Cell small) {
    Board cut = cut(board, small);
    if (THREE.winner(cut).isEmpty()) {
      addCells(cells, small, cut.emptyCells());
    }
  }

  /** Adds places of a small board, as cells of the whole. */
  private static void addCells(List<Cell> cells, Cell small, List<Cell> places) {
    for (Cell place : places) {
      cells.add(place.plus(3 * small.row(), 3 * small.col()));
    }
  }
}
