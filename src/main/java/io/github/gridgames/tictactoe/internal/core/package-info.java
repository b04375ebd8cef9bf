/** The parts of a game's core that the formats and the searches use too. */
@NullMarked
package io.github.gridgames.tictactoe.internal.core;

import org.jspecify.annotations.NullMarked;
