/** What is tuned about a position: its worth, and the order of its moves. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line.evaluation;

import org.jspecify.annotations.NullMarked;
