package io.github.gridgames.tictactoe.variant;

import static java.util.stream.Collectors.toList;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.ThreeInARow;
import io.github.gridgames.tictactoe.Variant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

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

  /** The lines of small boards, which the digits count by rows. */
  private static final List<List<Cell>> LINES =
      Stream.of("012", "345", "678", "036", "147", "258", "048", "246")
          .map(line -> line.chars().mapToObj(i -> SMALL_BOARDS.get(i - '0')).collect(toList()))
          .collect(toList());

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
    return only.isPresent() ? List.of(only.get()) : openBoardsOn(going.board());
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
    if (board.rows() != 9 || board.cols() != 9) {
      throw new IllegalArgumentException(
          "Ultimate needs a 9x9 board, not " + board.rows() + "x" + board.cols());
    }
    return Stream.of(Mark.values())
        .filter(mark -> LINES.stream().anyMatch(line -> hasWonAll(board, line, mark)))
        .findFirst();
  }

  @Override
  public Optional<Mark> winnerAfter(Board board, Cell move) {
    Cell small = smallBoardOf(move);
    if (THREE.winner(cut(board, small)).isPresent()) {
      Optional<Mark> mover = board.markAt(move);
      for (List<Cell> line : LINES) {
        if (line.contains(small) && mover.isPresent() && hasWonAll(board, line, mover.get())) {
          return mover;
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the lines that won the small boards that won the game. */
  @Override
  public List<Cell> line(Board board) {
    Mark winner = winner(board).orElse(Mark.X);
    Stream<Cell> deciding =
        LINES.stream().filter(line -> hasWonAll(board, line, winner)).flatMap(List::stream);
    Stream<Cell> cells = deciding.distinct().flatMap(small -> lineIn(board, small, winner));
    return List.of(cells.sorted().toArray(Cell[]::new));
  }

  @Override
  public boolean allows(Board board, Cell cell, Mark mark) {
    return isOpen(board, smallBoardOf(cell));
  }

  @Override
  public boolean allows(InProgress state, Cell cell) {
    Cell small = smallBoardOf(cell);
    return state.board().isEmpty(cell)
        && sentTo(state).map(small::equals).orElseGet(() -> isOpen(state.board(), small));
  }

  @Override
  public List<Cell> legalMoves(InProgress state) {
    return state.board().emptyCellsInBlocks(playable(state), 3, 3);
  }

  @Override
  public String whyForbidden(InProgress state, Cell cell) {
    Optional<String> sent =
        sentTo(state).map(small -> "the last move sends you to the small board " + small);
    return state.board().isEmpty(cell) ? sent.orElse("its small board is won") : "";
  }

  /** Stands for the small board that the player is sent to, and is 0 for a free choice. */
  @Override
  public long key(InProgress state) {
    return sentTo(state).map(small -> 1 + 3 * small.row() + small.col()).orElse(0);
  }

  /** Returns {@code smallBoards} and {@code playable}. */
  @Override
  public Map<String, Object> details(GameState state) {
    return new TreeMap<>(Map.of("smallBoards", smallBoards(state), "playable", playable(state)));
  }

  @Override
  public void checkStart(Board board, Mark turn) {
    if (winner(board).isPresent()) {
      THREE.asVariant().checkStart(winnersOn(board), turn);
    }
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

  private static List<Cell> openBoardsOn(Board board) {
    List<Cell> open = new ArrayList<>();
    for (Cell small : SMALL_BOARDS) {
      if (isOpen(board, small)) {
        open.add(small);
      }
    }
    return Collections.unmodifiableList(open);
  }

  private static boolean isOpen(Board board, Cell small) {
    Board cut = cut(board, small);
    return !cut.isFull() && THREE.winner(cut).isEmpty();
  }

  private static Board winnersOn(Board board) {
    Board winners = NONE_WON;
    for (Cell small : SMALL_BOARDS) {
      Optional<Mark> winner = THREE.winner(cut(board, small));
      winners = winner.isPresent() ? winners.place(small, winner.get()) : winners;
    }
    return winners;
  }

  /** A stored start may have a small board with a line of each mark, which counts for both. */
  private static boolean hasWonAll(Board board, List<Cell> smallBoards, Mark mark) {
    for (Cell small : smallBoards) {
      Board cut = cut(board, small);
      Optional<Mark> winner = THREE.winner(cut);
      boolean mayHaveLine = winner.isPresent() && cut.count(mark) >= 3;
      if (!mayHaveLine || (winner.get() != mark && THREE.winner(only(mark, cut)).isEmpty())) {
        return false;
      }
    }
    return true;
  }

  /** A player's lines on a small board, as cells of the whole. */
  private static Stream<Cell> lineIn(Board board, Cell small, Mark mark) {
    List<Cell> places = THREE.line(only(mark, cut(board, small)));
    return places.stream().map(place -> place.plus(3 * small.row(), 3 * small.col()));
  }

  /** The board without the other player's marks. */
  private static Board only(Mark mark, Board board) {
    Board rest = board;
    for (Cell cell : board.cellsOf(mark.opponent())) {
      rest = rest.without(cell);
    }
    return rest;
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
}
