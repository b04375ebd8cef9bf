/**
 * Plays and solves k in a row with falling marks, such as Connect Four. {@link
 * io.github.gridgames.tictactoe.bot.internal.gravity.GravitySolver} is exact, on boards that fit in
 * a {@code long}; {@link io.github.gridgames.tictactoe.bot.internal.gravity.GravityEngine} plays on
 * any. In here a move is a column, and a level is a row counted from the bottom, from 0.
 */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.gravity;

import org.jspecify.annotations.NullMarked;
