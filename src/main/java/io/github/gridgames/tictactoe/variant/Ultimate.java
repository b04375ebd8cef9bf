package io.github.gridgames.tictactoe.variant;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Ultimate tic-tac-toe, on a 9x9 board of nine small boards. A move's place in its small board
 * sends the opponent to that small board. One that is won or full is closed, and being sent there
 * frees the choice, as does any start. Three won small boards in a line win; a full one counts for
 * nobody. Immutable.
 */
public record Ultimate() implements Variant {
  // Small boards, and the places in one, count from 0 to 8 by rows. A set of them is nine bits.
  private static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
  private static final int ALL = 0777;

  /** For each set, those of its places that lie on a whole line. */
  private static final int[] ON_A_LINE = new int[ALL + 1];

  /** By small board, and then by place. */
  private static final Cell[][] CELLS = new Cell[9][9];

  static {
    new Board(9).emptyCells().forEach(cell -> CELLS[smallOf(cell)][placeOf(cell)] = cell);
    for (int set = 0; set <= ALL; set++) {
      for (int line : LINES) {
        ON_A_LINE[set] |= (set & line) == line ? line : 0;
      }
    }
  }

  /** The places that each player holds on a small board. */
  private record Small(int ofX, int ofO) {
    @SuppressWarnings("EnumOrdinal") // X is 0 and O is 1.
    static Small of(Board board, int small) {
      int notX = 0;
      int ofO = 0;
      for (int place = 0; place < 9; place++) {
        // Sums, as a branch on each mark would cost a playout a third of its speed.
        Optional<Mark> mark = board.markAt(CELLS[small][place]);
        notX |= mark.orElse(Mark.O).ordinal() << place;
        ofO |= mark.orElse(Mark.X).ordinal() << place;
      }
      return new Small(ALL & ~notX, ofO);
    }

    int lineOf(Mark mark) {
      return ON_A_LINE[mark == Mark.X ? ofX : ofO];
    }

    /** None if it is closed. */
    int freePlaces() {
      return (ON_A_LINE[ofX] | ON_A_LINE[ofO]) == 0 ? ALL & ~(ofX | ofO) : 0;
    }
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException unless the board is 9x9
   */
  @Override
  public Optional<Mark> winner(Board board) {
    if (board.rows() != 9 || board.cols() != 9) {
      throw new IllegalArgumentException(
          "Ultimate needs a 9x9 board, not " + board.rows() + "x" + board.cols());
    }
    return bigLine(board, Mark.X) != 0
        ? Optional.of(Mark.X)
        : bigLine(board, Mark.O) != 0 ? Optional.of(Mark.O) : Optional.empty();
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    Small small = Small.of(board, smallOf(move));
    return board.markAt(move).filter(mark -> small.lineOf(mark) != 0 && bigLine(board, mark) != 0);
  }

  /** Returns the lines that won the small boards that won the game. */
  @Override
  public List<Cell> line(Board board) {
    Optional<Mark> winner = winner(board);
    int[] places = new int[9];
    int smalls = winner.isPresent() ? bigLine(board, winner.get()) : 0;
    for (int small = 0; small < 9; small++) {
      places[small] = has(smalls, small) ? Small.of(board, small).lineOf(winner.get()) : 0;
    }
    return cells(places);
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return has(Small.of(board, smallOf(cell)).freePlaces(), placeOf(cell));
  }

  @Override
  public boolean allows(InProgress state, Cell cell) {
    int sentTo = state.lastMove().map(Ultimate::placeOf).orElse(smallOf(cell));
    return (sentTo == smallOf(cell) || Small.of(state.board(), sentTo).freePlaces() == 0)
        && allows(state.board(), cell, state.turn());
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    if (state.lastMove().isPresent()) {
      int sentTo = placeOf(state.lastMove().get());
      int free = Small.of(state.board(), sentTo).freePlaces();
      if (free != 0) {
        List<Cell> cells = new ArrayList<>(9);
        addCells(cells, sentTo, free);
        return List.copyOf(cells);
      }
    }
    int[] places = new int[9];
    for (int small = 0; small < 9; small++) {
      places[small] = Small.of(state.board(), small).freePlaces();
    }
    return cells(places);
  }

  /** The small boards that a player has won and that lie on a whole line. */
  private static int bigLine(Board board, Mark mark) {
    int won = 0;
    for (int small = 0; small < 9; small++) {
      won |= Small.of(board, small).lineOf(mark) != 0 ? 1 << small : 0;
    }
    return ON_A_LINE[won];
  }

  /** Takes a set of places for each small board. */
  private static List<Cell> cells(int[] places) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < 9; row++) {
      for (int small = row / 3 * 3; small < row / 3 * 3 + 3; small++) {
        addCells(cells, small, places[small] & (7 << (row % 3 * 3)));
      }
    }
    return List.copyOf(cells);
  }

  private static void addCells(List<Cell> cells, int small, int places) {
    for (int left = places; left != 0; left &= left - 1) {
      cells.add(CELLS[small][Integer.numberOfTrailingZeros(left)]);
    }
  }

  private static boolean has(int set, int member) {
    return (set & (1 << member)) != 0;
  }

  private static int smallOf(Cell cell) {
    return cell.row() / 3 * 3 + cell.col() / 3;
  }

  private static int placeOf(Cell cell) {
    return cell.row() % 3 * 3 + cell.col() % 3;
  }
}
