package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.minesweeper.solver.internal.count.Trellis.Group;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The layouts of a whole board: its components and its interior, the unknown cells that no clue
 * touches. Only the mine total ties them together. A risk is exactly 0 or 1 only where that is
 * proved. Immutable.
 *
 * @param groups the cells of all the components, with their risks
 * @param logLayouts the natural logarithm of the number of layouts
 */
public record LayoutCount(
    List<Trellis> components,
    List<Group> groups,
    int interiorCells,
    double interiorRisk,
    double logLayouts) {
  /** Empty if the components cannot share the mines. */
  static Optional<LayoutCount> of(
      List<Trellis> components, int unknownCells, int mines, CountAllowance allowance) {
    int interior = unknownCells;
    // The mines beyond the fewest that the components take. All arrays here are indexed by how many
    // of those the components so far have used.
    int spare = mines;
    List<long[]> prefixes = prefixes(components, allowance);
    for (Trellis component : components) {
      interior -= component.cellCount();
      spare -= component.fewestMines();
    }
    long[] frontier = prefixes.get(components.size());
    int leastInside = Math.max(0, spare - (frontier.length - 1));
    int mostInside = Math.min(interior, spare);
    if (leastInside > mostInside) {
      return Optional.empty();
    }
    long[] inside = Binomials.proportions(interior, leastInside, mostInside);
    long[] rest = new long[frontier.length];
    long total = WideFloat.ZERO;
    long mined = WideFloat.ZERO;
    long clear = WideFloat.ZERO;
    for (int count = leastInside; count <= mostInside; count++) {
      rest[spare - count] = inside[count - leastInside];
      long layouts = WideFloat.multiply(frontier[spare - count], rest[spare - count]);
      total = WideFloat.add(total, layouts);
      mined = WideFloat.addProduct(mined, layouts, WideFloat.of(count));
      clear = WideFloat.addProduct(clear, layouts, WideFloat.of(interior - count));
    }
    if (total == WideFloat.ZERO) {
      return Optional.empty();
    }
    double log =
        WideFloat.log(total) - WideFloat.log(inside[0]) + Binomials.log(interior, leastInside);
    List<Group> groups = componentRisks(components, prefixes, rest, allowance);
    return Optional.of(
        new LayoutCount(components, groups, interior, WideFloat.share(mined, clear), log));
  }

  /** Goes back over the components, each weighted by those before it and all that comes after. */
  private static List<Group> componentRisks(
      List<Trellis> components, List<long[]> prefixes, long[] interior, CountAllowance allowance) {
    List<Group> groups = new ArrayList<>();
    long[] rest = interior;
    for (int i = components.size() - 1; i >= 0; i--) {
      Trellis component = components.get(i);
      long[] weights = correlate(prefixes.get(i), rest, allowance);
      groups.addAll(0, component.risks(weights, allowance.meter()));
      rest = correlate(component.layoutsByMines(), rest, allowance);
    }
    return groups;
  }

  /** For no component, the first, the first two and so on: their layouts, by spare mines used. */
  static List<long[]> prefixes(List<Trellis> components, CountAllowance allowance) {
    List<long[]> prefixes = new ArrayList<>(List.of(new long[] {WideFloat.ONE}));
    for (int i = 0; i < components.size(); i++) {
      prefixes.add(convolve(prefixes.get(i), components.get(i).layoutsByMines(), allowance));
    }
    return prefixes;
  }

  private static long[] convolve(long[] a, long[] b, CountAllowance allowance) {
    allowance.take((long) (a.length + b.length) * Long.BYTES);
    long[] sums = new long[a.length + b.length - 1];
    for (int j = 0; j < b.length; j++) {
      allowance.meter().spend(a.length / WideFloat.PRODUCTS_PER_STEP);
      for (int i = 0; i < a.length; i++) {
        sums[i + j] = WideFloat.addProduct(sums[i + j], a[i], b[j]);
      }
    }
    return sums;
  }

  /** For each shift, the sum over i of {@code counts[i] * weights[shift + i]}. */
  private static long[] correlate(long[] counts, long[] weights, CountAllowance allowance) {
    long[] sums = new long[weights.length - counts.length + 1];
    for (int shift = 0; shift < sums.length; shift++) {
      allowance.meter().spend(counts.length / WideFloat.PRODUCTS_PER_STEP);
      for (int i = 0; i < counts.length; i++) {
        sums[shift] = WideFloat.addProduct(sums[shift], counts[i], weights[shift + i]);
      }
    }
    return sums;
  }

  /** What keeping this count takes. */
  public long bytes() {
    return components.stream().mapToLong(Trellis::bytes).sum();
  }

  /** The chance of this count's assumptions, given the count that was made without them. */
  public double chanceWithin(LayoutCount whole) {
    return StrictMath.exp(logLayouts - whole.logLayouts);
  }

  /** Every cell's risk, given the knowledge that was counted. */
  public double[] riskByCell(Knowledge known) {
    double[] byCell = new double[known.grid().area()];
    for (int cell = 0; cell < byCell.length; cell++) {
      byCell[cell] = known.isUnknown(cell) ? interiorRisk : known.isMine(cell) ? 1 : 0;
    }
    for (Group group : groups) {
      for (int cell : group.cells()) {
        byCell[cell] = group.risk();
      }
    }
    return byCell;
  }

  /** The unknown cells that touch a clue, component by component. */
  public IntStream frontierCells() {
    return components.stream().flatMapToInt(Trellis::cells);
  }

  /** For each cell, whether it was unknown and touched a clue in the knowledge that was counted. */
  public boolean[] frontier(Knowledge known) {
    boolean[] frontier = new boolean[known.grid().area()];
    for (Group group : groups) {
      for (int cell : group.cells()) {
        frontier[cell] = true;
      }
    }
    return frontier;
  }

  /** Settles every cell that is proved, in the knowledge that was counted; false if none is. */
  public boolean settleProved(Knowledge known) {
    int before = known.changeCount();
    if (interiorCells > 0 && isProof(interiorRisk)) {
      double[] byCell = riskByCell(known);
      for (int cell = 0; cell < byCell.length; cell++) {
        if (known.isUnknown(cell) && isProof(byCell[cell])) {
          known.settle(cell, byCell[cell] == 1);
        }
      }
    } else {
      groups.forEach(group -> group.settleIfProved(known));
    }
    return known.changeCount() > before;
  }

  public static boolean isProof(double risk) {
    return risk == 0 || risk == 1;
  }
}
