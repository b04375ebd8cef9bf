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
    Situation situation = new Situation(known, counter, counted, risks, known.changeCount(), meter);
    FiftyFifties fiftyFifties = new FiftyFifties(situation);
    return new GuessParts(
        known, counted, risks, fiftyFifties, new Lookahead(situation, fiftyFifties));
  }

  IndexedGrid grid() {
    return known.grid();
  }

  Situation situation(long steps) {
    return new Situation(
        known,
        new LayoutCounter(),
        counted,
        risks,
        known.changeCount(),
        new Meter(Budget.ofSteps(steps)));
  }
}
