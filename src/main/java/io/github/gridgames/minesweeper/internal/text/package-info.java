/** Grids, layouts and views as text and as bytes, as docs/minesweeper-formats.md specifies them. */
@NullMarked
package io.github.gridgames.minesweeper.internal.text;

import org.jspecify.annotations.NullMarked;
