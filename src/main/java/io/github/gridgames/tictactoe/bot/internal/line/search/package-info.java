/** The searches over line shapes, with their move lists and tables. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line.search;

import org.jspecify.annotations.NullMarked;
