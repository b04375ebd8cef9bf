/** Picks the move with the best chance to win where no cell is safe, and plays whole games. */
@NullMarked
package io.github.gridgames.minesweeper.solver.internal.guess;

import org.jspecify.annotations.NullMarked;
