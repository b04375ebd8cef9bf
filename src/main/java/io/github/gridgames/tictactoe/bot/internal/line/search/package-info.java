/** Alpha-beta searches over line shapes, and what all engines share: their contract and tables. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line.search;

import org.jspecify.annotations.NullMarked;
