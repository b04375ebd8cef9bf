/** The tables in which searches remember positions. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.table;

import org.jspecify.annotations.NullMarked;
