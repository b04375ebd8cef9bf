/** The inner loop for k or more, exactly k and renju. It also deepens where marks fall. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line;

import org.jspecify.annotations.NullMarked;
