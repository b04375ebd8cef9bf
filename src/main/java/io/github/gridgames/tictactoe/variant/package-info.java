/**
 * Four games whose rules need more than the board, and a base for games whose marks move. Each is a
 * {@link io.github.gridgames.tictactoe.Variant} on the public API alone, as a user would write it.
 *
 * <pre>{@code
 * Game game = new Game(new Ultimate());
 * game.play(new Cell(4, 4));
 * assertEquals(8, game.legalMoves().size());
 * }</pre>
 */
@NullMarked
package io.github.gridgames.tictactoe.variant;

import org.jspecify.annotations.NullMarked;
