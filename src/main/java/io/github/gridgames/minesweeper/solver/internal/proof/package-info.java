/** Finds the numbers that prove a sure step. */
@NullMarked
package io.github.gridgames.minesweeper.solver.internal.proof;

import org.jspecify.annotations.NullMarked;
