/**
 * Reads and writes games of k in a row: move lists, saved games, SGF and psq. It builds on the
 * public rules, and only {@code GameNotation} and {@code GameNode} use it. The module does not
 * export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal.text;

import org.jspecify.annotations.NullMarked;
