package io.github.gridgames.minesweeper.solver.internal.count;

import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.minesweeper.solver.internal.count.Trellis.Edge;
import io.github.gridgames.minesweeper.solver.internal.count.Trellis.Layer;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The layouts of a whole board: its components and its interior, the unknown cells that no clue
 * touches. Only the mine total ties them together. So the frontier is a {@link Trellis} too, with a
 * layer for each component, and an edge for each number of mines beyond the fewest that it takes. A
 * risk is exactly 0 or 1 only where that is proved. Immutable.
 */
public final class LayoutCount {
  /** Cells that have the same chance of a mine. */
  @SuppressWarnings("ArrayRecordComponent") // No group is compared or hashed.
  record Group(int[] cells, double risk) {
    void settleIfProved(Knowledge known) {
      for (int i = 0; i < cells.length && isProof(risk); i++) {
        known.settle(cells[i], risk == 1);
      }
    }
  }

  private final List<Component> components;
  private final Trellis frontier;
  private final List<Group> groups = new ArrayList<>();
  private final int interiorCells;
  private final double interiorRisk;
  private final double logLayouts;

  /** The whole board's layouts, in proportion, by the frontier's mines beyond its fewest. */
  private final long[] layouts;

  LayoutCount(List<Component> components, Knowledge known, CountAllowance allowance) {
    this.components = components;
    interiorCells = known.unknownCount() - components.stream().mapToInt(Component::cellCount).sum();
    int spare =
        known.minesLeft()
            - components.stream().mapToInt(part -> part.trellis().fewestMines()).sum();
    frontier = inSeries(components, allowance);
    long[] interior = new long[frontier.layoutsByMines().length];
    double logScale = Binomials.fillDescending(interior, interiorCells, spare);
    layouts = WideFloat.products(frontier.layoutsByMines(), interior);
    logLayouts =
        WideFloat.log(Arrays.stream(layouts).reduce(WideFloat.ZERO, WideFloat::add)) + logScale;
    interiorRisk = risk(interiorCells, layouts, extra -> spare - extra);
    long[][] weights = frontier.weighChoices(interior, allowance);
    for (int i = 0; i < weights.length; i++) {
      groups.addAll(components.get(i).risks(weights[i], allowance));
    }
  }

  private static Trellis inSeries(List<Component> components, CountAllowance allowance) {
    List<Layer> layers = new ArrayList<>();
    for (Component component : components) {
      Layer layer = new Layer(component.trellis().layoutsByMines(), new ArrayList<>());
      for (int extra = 0; extra < layer.layouts().length; extra++) {
        layer.edges().add(new Edge(layers.size(), layers.size() + 1, extra));
      }
      layers.add(layer);
    }
    return new Trellis(layers, layers.size(), allowance);
  }

  /** The risk of cells that are all alike. The function gives their mines at each index. */
  static double risk(int cells, long[] layouts, IntUnaryOperator mines) {
    long mined = WideFloat.ZERO;
    long clear = WideFloat.ZERO;
    for (int i = 0; i < layouts.length; i++) {
      if (layouts[i] != WideFloat.ZERO) {
        mined = WideFloat.addProduct(mined, layouts[i], WideFloat.of(mines.applyAsInt(i)));
        clear = WideFloat.addProduct(clear, layouts[i], WideFloat.of(cells - mines.applyAsInt(i)));
      }
    }
    return WideFloat.share(mined, clear);
  }

  public int interiorCells() {
    return interiorCells;
  }

  public double interiorRisk() {
    return interiorRisk;
  }

  /** The natural logarithm of the number of layouts; minus infinity if there is none. */
  public double logLayouts() {
    return logLayouts;
  }

  /** What keeping this count takes. */
  public long bytes() {
    return frontier.bytes() + components.stream().mapToLong(part -> part.trellis().bytes()).sum();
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
    return groups.stream().flatMapToInt(group -> Arrays.stream(group.cells()));
  }

  /**
   * Settles the frontier as in one of the counted layouts, each as likely as any other. It first
   * shares the mines out, by the layouts that each share allows, and then draws in each component.
   */
  public void drawFrontier(Knowledge known, SplitMix random) {
    int[] shares = frontier.draw(WideFloat.pick(layouts, random), random);
    for (int i = 0; i < shares.length; i++) {
      components.get(i).draw(shares[i], random, known);
    }
  }

  /** Settles every cell that is proved, in the knowledge that was counted; false if none is. */
  public boolean settleProved(Knowledge known) {
    int before = known.changeCount();
    groups.forEach(group -> group.settleIfProved(known));
    if (interiorCells > 0 && isProof(interiorRisk)) {
      int[] interior = known.unknownCells().filter(cell -> !known.touchesClue(cell)).toArray();
      new Group(interior, interiorRisk).settleIfProved(known);
    }
    return known.changeCount() > before;
  }

  public static boolean isProof(double risk) {
    return risk == 0 || risk == 1;
  }
}
