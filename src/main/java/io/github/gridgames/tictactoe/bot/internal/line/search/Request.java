package io.github.gridgames.tictactoe.bot.internal.line.search;

import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Mark;
import java.util.Set;

/**
 * What an {@link Engine} is asked about.
 *
 * @param board a board that is still in play
 * @param turn the side to move
 * @param excluded first moves to leave out, so as to find the next best; a legal move remains
 * @param noise any number but 0 varies the choice among moves that are about as good
 */
public record Request(Board board, Mark turn, Set<Cell> excluded, long noise) {}
