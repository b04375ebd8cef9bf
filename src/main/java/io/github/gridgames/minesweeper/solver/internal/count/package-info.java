/** Counts the layouts that fit what is known, which gives every cell its exact odds. */
@NullMarked
package io.github.gridgames.minesweeper.solver.internal.count;

import org.jspecify.annotations.NullMarked;
