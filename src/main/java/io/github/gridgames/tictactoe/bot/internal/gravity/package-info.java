/**
 * The inner loop for k in a row with falling marks, such as Connect Four. In here a level is a row
 * counted from the bottom, from 0.
 */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.gravity;

import org.jspecify.annotations.NullMarked;
