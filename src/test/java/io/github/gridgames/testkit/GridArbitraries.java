package io.github.gridgames.testkit;

import io.github.gridgames.Cell;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperGame;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * Random boards, games and layouts for jqwik. Each is built from a list of choices, so a failure
 * shrinks toward a smaller board, fewer marks or mines, and the top left.
 */
public final class GridArbitraries {
  private GridArbitraries() {}

  /** Boards of up to 7x7 with any marks, whether or not a game could lead there. */
  public static Arbitrary<Board> boards() {
    return Combinators.combine(upTo(1, 7), upTo(1, 7))
        .as(Board::new)
        .flatMap(GridArbitraries::boards);
  }

  /** The given board with any marks added. */
  public static Arbitrary<Board> boards(Board start) {
    return Combinators.combine(Arbitraries.of(start.emptyCells()), Arbitraries.of(Mark.class))
        .as(Placement::new)
        .list()
        .ofMaxSize(2 * start.emptyCells().size())
        .withSizeDistribution(RandomDistribution.uniform())
        .map(placements -> placeAll(start, placements));
  }

  /** Games of legal moves from the given start, stopped at any point; many are finished. */
  public static Arbitrary<Game> games(Board start, WinStrategy rules) {
    int cells = start.rows() * start.cols();
    return choices(cells, cells + cells / 2)
        .map(choices -> playAll(new Game(start, rules), choices));
  }

  /** Rectangles, tori, hexagons and knight's-move grids of up to 6x6, some with holes. */
  public static Arbitrary<Grid> grids() {
    return Combinators.combine(upTo(0, 3), upTo(1, 6), upTo(1, 6), choices(36, 3))
        .as((shape, rows, cols, holes) -> cutHoles(shape(shape, rows, cols), holes));
  }

  /** Layouts on {@link #grids()}, with and without a start. */
  public static Arbitrary<Layout> layouts() {
    return grids().flatMap(GridArbitraries::layouts);
  }

  /** Layouts on the given grid, up to half full of mines, with and without a start. */
  public static Arbitrary<Layout> layouts(Grid grid) {
    int cells = grid.cells().size();
    return Combinators.combine(choices(cells, cells / 2), choices(cells, 1))
        .as((mines, start) -> layout(grid, mines, start));
  }

  /** Games on {@link #layouts()} after some reveals, flags and chords; some are finished. */
  public static Arbitrary<MinesweeperGame> minesweeperGames() {
    return Combinators.combine(layouts(), choices(4 * 36, 12)).as(GridArbitraries::playAll);
  }

  /** Where the contracts give up on a game, as under a variant it need not end. */
  static int longestGame(Board board) {
    return 10 * board.rows() * board.cols();
  }

  private record Placement(Cell cell, Mark mark) {}

  private static Arbitrary<Integer> upTo(int least, int most) {
    return Arbitraries.integers()
        .between(least, most)
        .withDistribution(RandomDistribution.uniform());
  }

  private static Arbitrary<List<Integer>> choices(int options, int maxCount) {
    return upTo(0, Math.max(0, options - 1))
        .list()
        .ofMaxSize(maxCount)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  private static <T> T pick(List<T> options, int choice) {
    return options.get(choice % options.size());
  }

  private static Board placeAll(Board start, List<Placement> placements) {
    Board board = start;
    for (Placement placement : placements) {
      if (board.markAt(placement.cell()).isEmpty()) {
        board = board.place(placement.cell(), placement.mark());
      }
    }
    return board;
  }

  /**
   * Where the rules allow it, a choice names the same cell whatever came before, so shrinking can
   * drop single moves.
   */
  private static Game playAll(Game game, List<Integer> choices) {
    List<Cell> cells = new Board(game.board().rows(), game.board().cols()).emptyCells();
    for (int i = 0; i < choices.size() && game.state() instanceof InProgress state; i++) {
      List<Cell> legal = state.legalMoves();
      Cell cell = pick(cells, choices.get(i));
      game.play(legal.contains(cell) ? cell : pick(legal, choices.get(i)));
    }
    return game;
  }

  private static MinesweeperGame playAll(Layout layout, List<Integer> choices) {
    MinesweeperGame game = new MinesweeperGame(layout);
    for (int i = 0; i < choices.size() && !game.isOver(); i++) {
      Cell cell = pick(layout.grid().cells(), choices.get(i) / 4);
      switch (choices.get(i) % 4) {
        case 0 -> game.reveal(cell);
        case 1 -> game.toggleFlag(cell);
        case 2 -> game.chord(cell);
        default -> playWell(game, layout, cell);
      }
    }
    return game;
  }

  /** Without some good moves, few games would get far. */
  private static void playWell(MinesweeperGame game, Layout layout, Cell cell) {
    if (layout.mines().contains(cell)) {
      game.toggleFlag(cell);
    } else {
      game.reveal(cell);
    }
  }

  private static Grid shape(int shape, int rows, int cols) {
    return switch (shape) {
      case 0 -> Grid.rectangle(rows, cols);
      case 1 -> Grid.torus(rows, cols);
      case 2 -> Grid.hex(rows, cols);
      default -> Grid.of(rows, cols, GridArbitraries::knightMoves);
    };
  }

  private static List<Cell> knightMoves(Cell from) {
    List<Cell> moves = new ArrayList<>();
    for (int down : new int[] {-2, -1, 1, 2}) {
      moves.add(new Cell(from.row() + down, from.col() + 2 / down));
      moves.add(new Cell(from.row() + down, from.col() - 2 / down));
    }
    return moves;
  }

  private static Grid cutHoles(Grid grid, List<Integer> choices) {
    Set<Cell> holes = allButOneAtMost(grid, choices);
    return grid.where(cell -> !holes.contains(cell));
  }

  private static Layout layout(Grid grid, List<Integer> mineChoices, List<Integer> start) {
    Set<Cell> mines = allButOneAtMost(grid, mineChoices);
    List<Cell> safe = grid.cells().stream().filter(cell -> !mines.contains(cell)).toList();
    return start.isEmpty()
        ? new Layout(grid, mines)
        : new Layout(grid, mines, pick(safe, start.get(0)));
  }

  private static Set<Cell> allButOneAtMost(Grid grid, List<Integer> choices) {
    List<Cell> cells = grid.cells();
    Set<Cell> chosen = new HashSet<>();
    for (int i = 0; i < choices.size() && chosen.size() < cells.size() - 1; i++) {
      chosen.add(pick(cells, choices.get(i)));
    }
    return chosen;
  }
}
