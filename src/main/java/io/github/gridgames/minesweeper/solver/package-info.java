/**
 * Exact odds, hints, reviews, auto-play, and placers that take the luck out, on every grid. The
 * solver sees a {@link io.github.gridgames.minesweeper.PlayerView} only, trusts no flag unproved,
 * and uses the total mine count.
 *
 * <pre>{@code
 * MineOdds odds = new MineSolver().odds(PlayerView.parse(".1...", 1));
 * assertEquals(0.5, odds.probability(new Cell(0, 0)));
 * assertEquals(Set.of(new Cell(0, 3), new Cell(0, 4)), odds.safeCells());
 * }</pre>
 */
@NullMarked
package io.github.gridgames.minesweeper.solver;

import org.jspecify.annotations.NullMarked;
