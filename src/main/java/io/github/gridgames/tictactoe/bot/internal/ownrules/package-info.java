/** Plays rules that it knows only by asking them. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.ownrules;

import org.jspecify.annotations.NullMarked;
