/** What a board is made of, by row-major index: which cells touch, and the faces that they show. */
@NullMarked
package io.github.gridgames.minesweeper.internal;

import org.jspecify.annotations.NullMarked;
