/** Which cells a grid has and which of them touch, by row-major index. */
@NullMarked
package io.github.gridgames.minesweeper.internal.shape;

import org.jspecify.annotations.NullMarked;
