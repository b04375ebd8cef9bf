package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.Cell;
import io.github.gridgames.internal.CellSet;
import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.Grid;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.Tile;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * Draws one of the layouts that were counted, each as likely as any other. It first shares the
 * mines out among the components and the interior, by the layouts that each share allows, and then
 * draws within each. What it spends of a budget does not depend on what it draws.
 */
public final class LayoutDraw {
  private LayoutDraw() {}

  /** The count is of the knowledge, which was read from the view and may assume more. */
  public static Set<Cell> draw(
      LayoutCount count, Knowledge known, PlayerView view, SplitMix random, Meter meter) {
    BitSet drawn = drawFrontier(count, known.minesLeft(), random, new CountAllowance(meter));
    boolean[] frontier = count.frontier(known);
    Grid grid = view.grid();
    BitSet mines = new BitSet();
    IntList interior = new IntList(count.interiorCells());
    for (Cell cell : grid.cells()) {
      int place = cell.row() * grid.cols() + cell.col();
      int index = known.grid().indexOf(cell);
      // The knowledge of a large view leaves out most cells that no number touches.
      Tile.Kind kind = view.tile(cell).kind();
      boolean unknown =
          index < 0
              ? kind == Tile.Kind.HIDDEN || kind == Tile.Kind.FLAGGED
              : known.isUnknown(index);
      if (unknown && (index < 0 || !frontier[index])) {
        interior.add(place);
      } else if (index < 0 ? kind == Tile.Kind.EXPLODED : known.isMine(index) || drawn.get(index)) {
        mines.set(place);
      }
    }
    int[] places = interior.toArray();
    int inside = view.mineCount() - mines.cardinality();
    random.sampleToFront(places, places.length, inside);
    Arrays.stream(places, 0, inside).forEach(mines::set);
    return CellSet.of(mines, grid.cols());
  }

  private static BitSet drawFrontier(
      LayoutCount count, int minesLeft, SplitMix random, CountAllowance allowance) {
    List<Trellis> components = count.components();
    // As in the count, the arrays are indexed by the mines beyond the fewest possible.
    int spare = minesLeft - components.stream().mapToInt(Trellis::fewestMines).sum();
    List<long[]> prefixes = LayoutCount.prefixes(components, allowance);
    long[] frontier = prefixes.get(components.size());
    int leastInside = Math.max(0, spare - (frontier.length - 1));
    int mostInside = Math.min(count.interiorCells(), spare);
    long[] inside = Binomials.proportions(count.interiorCells(), leastInside, mostInside);
    spare -= leastInside;
    spare -= takeShare(spare, frontier, inside, random);
    BitSet mines = new BitSet();
    for (int i = components.size() - 1; i >= 0; i--) {
      Trellis component = components.get(i);
      int share = takeShare(spare, prefixes.get(i), component.layoutsByMines(), random);
      component.addRandomLayout(share, random, mines);
      spare -= share;
    }
    return mines;
  }

  /** How many of the mines one part takes, given its layouts and those of the others, by mines. */
  private static int takeShare(int mines, long[] others, long[] own, SplitMix random) {
    WeightedPick pick = new WeightedPick(random);
    int most = Math.min(mines, own.length - 1);
    for (int share = Math.max(0, mines - (others.length - 1)); share <= most; share++) {
      pick.offer(share, WideFloat.multiply(own[share], others[mines - share]));
    }
    return pick.picked();
  }
}
