package io.github.gridgames.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The layouts of a whole board: its islands and its interior, the unknown cells that no clue
 * touches. Only the mine total ties them together. A risk is exactly 0 or 1 only where that is
 * proved. Immutable.
 */
final class Census {

  /** Receives cells that have the same risk, and must not change the array. */
  @FunctionalInterface
  interface GroupVisitor {
    void visit(int[] cells, double risk);
  }

  private final List<Trellis> islands;
  private final double[][] risks;
  private final int interiorCells;
  private final double interiorRisk;
  private final double logLayouts;

  private Census(
      List<Trellis> islands,
      double[][] risks,
      int interiorCells,
      double interiorRisk,
      double logLayouts) {
    this.islands = islands;
    this.risks = risks;
    this.interiorCells = interiorCells;
    this.interiorRisk = interiorRisk;
    this.logLayouts = logLayouts;
  }

  /** Empty if the islands cannot share the mines. */
  static Optional<Census> of(List<Trellis> islands, int unknownCells, int mines, Room room) {
    int interior = unknownCells;
    // The mines beyond the fewest that the islands take. All arrays here are indexed by how many
    // of those the islands so far have used.
    int spare = mines;
    List<long[]> prefixes = new ArrayList<>(List.of(new long[] {Wide.ONE}));
    for (Trellis island : islands) {
      for (int[] group : island.groups()) {
        interior -= group.length;
      }
      spare -= island.fewestMines();
      prefixes.add(convolve(prefixes.get(prefixes.size() - 1), island.layoutsByMines(), room));
    }
    long[] frontier = prefixes.get(islands.size());
    int leastInside = Math.max(0, spare - (frontier.length - 1));
    int mostInside = Math.min(interior, spare);
    if (leastInside > mostInside) {
      return Optional.empty();
    }
    long[] inside = Binomials.proportions(interior, leastInside, mostInside);
    long[] rest = new long[frontier.length];
    long total = Wide.ZERO;
    long mined = Wide.ZERO;
    long clear = Wide.ZERO;
    for (int count = leastInside; count <= mostInside; count++) {
      rest[spare - count] = inside[count - leastInside];
      long layouts = Wide.multiply(frontier[spare - count], rest[spare - count]);
      total = Wide.add(total, layouts);
      mined = Wide.addProduct(mined, layouts, Wide.of(count));
      clear = Wide.addProduct(clear, layouts, Wide.of(interior - count));
    }
    if (total == Wide.ZERO) {
      return Optional.empty();
    }
    double log = Wide.log(total) - Wide.log(inside[0]) + Binomials.log(interior, leastInside);
    double[][] risks = islandRisks(islands, prefixes, rest, room);
    return Optional.of(new Census(islands, risks, interior, Wide.share(mined, clear), log));
  }

  /** Goes back over the islands, each weighted by those before it and all that comes after. */
  private static double[][] islandRisks(
      List<Trellis> islands, List<long[]> prefixes, long[] interior, Room room) {
    double[][] risks = new double[islands.size()][];
    long[] rest = interior;
    for (int i = islands.size() - 1; i >= 0; i--) {
      Trellis island = islands.get(i);
      risks[i] = island.risks(correlate(prefixes.get(i), rest, room), room.meter());
      rest = correlate(island.layoutsByMines(), rest, room);
    }
    return risks;
  }

  private static long[] convolve(long[] a, long[] b, Room room) {
    room.take((long) (a.length + b.length) * Long.BYTES);
    long[] sums = new long[a.length + b.length - 1];
    for (int j = 0; j < b.length; j++) {
      room.meter().spend(a.length / Wide.PRODUCTS_PER_STEP);
      for (int i = 0; i < a.length; i++) {
        sums[i + j] = Wide.addProduct(sums[i + j], a[i], b[j]);
      }
    }
    return sums;
  }

  /** For each shift, the sum of the counts times the weights that they then meet. */
  private static long[] correlate(long[] counts, long[] weights, Room room) {
    long[] sums = new long[weights.length - counts.length + 1];
    for (int shift = 0; shift < sums.length; shift++) {
      room.meter().spend(counts.length / Wide.PRODUCTS_PER_STEP);
      for (int i = 0; i < counts.length; i++) {
        sums[shift] = Wide.addProduct(sums[shift], counts[i], weights[shift + i]);
      }
    }
    return sums;
  }

  List<Trellis> islands() {
    return islands;
  }

  int interiorCells() {
    return interiorCells;
  }

  double interiorRisk() {
    return interiorRisk;
  }

  /** The natural logarithm of the number of layouts. */
  double logLayouts() {
    return logLayouts;
  }

  /** The chance of this census's assumptions, given the census that was taken without them. */
  double chanceWithin(Census whole) {
    return StrictMath.exp(logLayouts - whole.logLayouts);
  }

  void forEachGroup(GroupVisitor visitor) {
    for (int i = 0; i < risks.length; i++) {
      int[][] groups = islands.get(i).groups();
      for (int group = 0; group < groups.length; group++) {
        visitor.visit(groups[group], risks[i][group]);
      }
    }
  }

  /** Every cell's risk, given the knowledge that was counted. */
  double[] riskByCell(Knowledge known) {
    double[] byCell = new double[known.field().area()];
    Arrays.setAll(
        byCell, cell -> known.isUnknown(cell) ? interiorRisk : known.isMine(cell) ? 1 : 0);
    forEachGroup(
        (cells, risk) -> {
          for (int cell : cells) {
            byCell[cell] = risk;
          }
        });
    return byCell;
  }

  /** Settles every cell that is proved, in the knowledge that was counted; false if none is. */
  boolean settleProved(Knowledge known) {
    int before = known.changeCount();
    if (interiorCells > 0 && isProof(interiorRisk)) {
      double[] byCell = riskByCell(known);
      for (int cell = 0; cell < byCell.length; cell++) {
        if (known.isUnknown(cell) && isProof(byCell[cell])) {
          known.settle(cell, byCell[cell] == 1);
        }
      }
    } else {
      forEachGroup(
          (cells, risk) -> {
            for (int i = 0; i < cells.length && isProof(risk); i++) {
              known.settle(cells[i], risk == 1);
            }
          });
    }
    return known.changeCount() > before;
  }

  static boolean isProof(double risk) {
    return risk == 0 || risk == 1;
  }
}
