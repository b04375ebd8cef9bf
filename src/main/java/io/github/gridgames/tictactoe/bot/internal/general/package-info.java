/** The inner loop that knows only what the rules tell it: for users' rules, misère and variants. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.general;

import org.jspecify.annotations.NullMarked;
