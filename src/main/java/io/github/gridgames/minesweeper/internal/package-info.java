/** What a board holds, by row-major index: its mines, and the faces that a player sees. */
@NullMarked
package io.github.gridgames.minesweeper.internal;

import org.jspecify.annotations.NullMarked;
