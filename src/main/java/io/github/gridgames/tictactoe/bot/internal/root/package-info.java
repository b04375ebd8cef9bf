/**
 * The one root of every search. It knows no rule, and reaches the inner loops by their contract.
 */
@NullMarked
package io.github.gridgames.tictactoe.bot.internal.root;

import org.jspecify.annotations.NullMarked;
