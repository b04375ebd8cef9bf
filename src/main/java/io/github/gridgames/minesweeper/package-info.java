/**
 * The rules of Minesweeper, on a grid of any shape. A {@link
 * io.github.gridgames.minesweeper.MinePlacer} makes a {@link
 * io.github.gridgames.minesweeper.Layout}, a {@link
 * io.github.gridgames.minesweeper.MinesweeperGame} plays it, and a {@link
 * io.github.gridgames.minesweeper.PlayerView} is all that the player may know.
 *
 * <pre>{@code
 * MinesweeperGame game = new MinesweeperGame(Difficulty.EXPERT);
 * game.reveal(new Cell(8, 15));
 * assertEquals(new Tile(Tile.Kind.OPEN, 0), game.tile(new Cell(8, 15)));
 * }</pre>
 */
@NullMarked
package io.github.gridgames.minesweeper;

import org.jspecify.annotations.NullMarked;
