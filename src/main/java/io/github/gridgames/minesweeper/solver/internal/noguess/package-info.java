/** Plays known layouts by logic alone, to judge them and to make ones that need no guess. */
@NullMarked
package io.github.gridgames.minesweeper.solver.internal.noguess;

import org.jspecify.annotations.NullMarked;
