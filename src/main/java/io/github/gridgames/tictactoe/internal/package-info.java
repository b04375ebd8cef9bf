/**
 * What bots and formats know of a rule. It builds on the public rules, which do not use it. The
 * module does not export it, and it may change at any time.
 */
@NullMarked
package io.github.gridgames.tictactoe.internal;

import org.jspecify.annotations.NullMarked;
