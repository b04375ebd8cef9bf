/** What a search can know of any game: its turns, its winning sets, and patterns from self-play. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.general.knowledge;

import org.jspecify.annotations.NullMarked;
