/**
 * Draws boards, and reads the drawings that people make of them. It lies below the rules, and knows
 * none of their types. The module does not export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal.diagram;

import org.jspecify.annotations.NullMarked;
