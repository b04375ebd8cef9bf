/** The inner loop for k or more, exactly k and renju, with no wrapper around them. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line;

import org.jspecify.annotations.NullMarked;
