/**
 * Rules, bots and solvers for k in a row and Minesweeper.
 *
 * <p>Games are the only things that change, and they are thread-safe; a command that throws changes
 * nothing. A bad argument gets {@link java.lang.IllegalArgumentException}, a null one {@link
 * java.lang.NullPointerException}, and a strategy that breaks its contract {@link
 * java.lang.IllegalStateException}. Returned collections are unmodifiable, with cells in row-major
 * order unless a method says otherwise.
 */
module io.github.gridgames {
  requires static com.fasterxml.jackson.annotation;
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports io.github.gridgames;
  exports io.github.gridgames.minesweeper;
  exports io.github.gridgames.minesweeper.solver;
  exports io.github.gridgames.tictactoe;
  exports io.github.gridgames.tictactoe.bot;
  exports io.github.gridgames.tictactoe.variant;
}
