/**
 * The rules of k in a row, from tic-tac-toe to Connect Four and renju. A {@link
 * io.github.gridgames.tictactoe.Game} keeps the history, a {@link
 * io.github.gridgames.tictactoe.GameState} is one moment of it, and a {@link
 * io.github.gridgames.tictactoe.WinStrategy} says who has won and where one may play.
 *
 * <pre>{@code
 * Game gomoku = new Game(new Board(15), new KInARow(5));
 * gomoku.play(new Cell(7, 7));
 * assertEquals(Mark.O, gomoku.turn());
 * }</pre>
 */
@NullMarked
package io.github.gridgames.tictactoe;

import org.jspecify.annotations.NullMarked;
