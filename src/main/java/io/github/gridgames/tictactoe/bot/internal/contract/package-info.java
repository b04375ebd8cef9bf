/** What the root of a search and an inner loop know of each other. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.contract;

import org.jspecify.annotations.NullMarked;
