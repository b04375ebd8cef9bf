/**
 * Bots and an exact solver for k in a row. Each works with any rules, a lambda too, and is stronger
 * with the built-in ones. All but a bot for one game can be shared by threads. Each throws {@link
 * java.util.concurrent.CancellationException} soon after its thread is interrupted.
 *
 * <pre>{@code
 * Game game = new Game(new ThreeInARow());
 * MoveStrategy bot = new Minimax(game.rules());
 * while (!game.isOver()) {
 *   game.play(game.turn(), bot);
 * }
 * assertEquals(Optional.empty(), game.winner());
 * }</pre>
 */
@NullMarked
package io.github.gridgames.tictactoe.bot;

import org.jspecify.annotations.NullMarked;
