/**
 * Reads and writes k in a row as text: diagrams, move lists, saved games, SGF and psq. The module
 * does not export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal.text;

import org.jspecify.annotations.NullMarked;
