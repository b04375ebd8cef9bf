/** A board as the searches see it: line shapes and threats, kept up to date. All of it is exact. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line.position;

import org.jspecify.annotations.NullMarked;
