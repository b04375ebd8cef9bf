/**
 * The machinery of the k-in-a-row rules: packed marks, runs, renju's fouls and the description of a
 * rule. The module does not export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal;

import org.jspecify.annotations.NullMarked;
