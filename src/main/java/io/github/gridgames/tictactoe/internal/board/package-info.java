/**
 * What lies below the k-in-a-row rules: packed marks, runs and renju's fouls. It knows marks as
 * codes, and no type of the rules. The module does not export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal.board;

import org.jspecify.annotations.NullMarked;
