package io.github.gridgames.minesweeper.solver.internal.guess;

import io.github.gridgames.Budget;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCount;
import io.github.gridgames.minesweeper.solver.internal.count.LayoutCounter;
import io.github.gridgames.minesweeper.solver.internal.logic.IndexedGrid;
import io.github.gridgames.minesweeper.solver.internal.logic.Knowledge;

/** The parts of a guess, as {@link Guesser} sets them up. */
record GuessParts(
    Knowledge known,
    LayoutCount counted,
    double[] risks,
    FiftyFifties fiftyFifties,
    Lookahead lookahead) {
  static final long AMPLE = 1_000_000;

  static GuessParts of(PlayerView view) {
    Meter meter = new Meter(Budget.ofSteps(AMPLE));
    Knowledge known = Knowledge.of(new IndexedGrid(view.grid(), meter), view);
    LayoutCounter counter = new LayoutCounter();
    counter.countOrRefuse(known, meter).settleProved(known);
    LayoutCount counted = counter.countOrRefuse(known, meter);
    double[] risks = counted.riskByCell(known);
    FiftyFifties fiftyFifties = new FiftyFifties(known, counter, counted, risks, meter);
    return new GuessParts(
        known,
        counted,
        risks,
        fiftyFifties,
        new Lookahead(known, counter, counted, risks, fiftyFifties, meter));
  }

  IndexedGrid grid() {
    return known.grid();
  }

  Reveals reveals(long steps) {
    return new Reveals(known, new LayoutCounter(), new Meter(Budget.ofSteps(steps)));
  }
}
