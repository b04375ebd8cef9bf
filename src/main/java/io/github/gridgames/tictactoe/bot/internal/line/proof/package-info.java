/** Proves wins and draws on small boards, as a game about sets of cells. */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.line.proof;

import org.jspecify.annotations.NullMarked;
