/** What is known of each cell, and what one or two numbers settle. */
@NullMarked
package io.github.gridgames.minesweeper.solver.internal.logic;

import org.jspecify.annotations.NullMarked;
