package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.internal.text.MoveText;
import io.github.gridgames.tictactoe.internal.text.Psq;
import io.github.gridgames.tictactoe.internal.text.SavedGame;
import io.github.gridgames.tictactoe.internal.text.SgfReader;
import io.github.gridgames.tictactoe.internal.text.SgfWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * Games and move lists as text: saved games, gomoku's notation, SGF and psq. What one release
 * writes, every later one reads. Texts may have up to 1,048,576 characters, which holds any game;
 * reading takes time in proportion. Thread-safe.
 */
public final class GameNotation {
  private static final int MAX_LENGTH = 1 << 20;

  private GameNotation() {}

  /**
   * Saves one moment of a game, even while other threads play it.
   *
   * @param game any game; a user's own rules are noted, but not stored
   * @return versioned text with the size, the rules, the start, the moves and the result
   */
  public static String write(Game game) {
    return SavedGame.write(requireNonNull(game, "game").record());
  }

  /**
   * Loads a game that has built-in rules, by playing its moves again.
   *
   * @param text from {@link #write}
   * @return a new game, whose moves can be undone
   * @throws UnreadableText if the text is damaged, holds an illegal move, or needs a user's rules
   */
  public static Game read(CharSequence text) {
    return new SavedGame(new Text(text, MAX_LENGTH)).read(null);
  }

  /**
   * Loads a game by playing its moves again under the given rules.
   *
   * @param text from {@link #write}
   * @param rules those that the game was played with
   * @return a new game, whose moves can be undone
   * @throws UnreadableText if the text is damaged, names other rules, or does not replay to the
   *     result that it states
   */
  public static Game read(CharSequence text, WinStrategy rules) {
    requireNonNull(rules, "rules");
    return new SavedGame(new Text(text, MAX_LENGTH)).read(rules);
  }

  /**
   * Reads gomoku's notation, such as {@code "h8 i9 g7"}, where a1 is the bottom left. Either case,
   * commas, no separator at all, and move numbers such as {@code 1.} are fine.
   *
   * @param moves the text, which may be empty
   * @param board gives the size; its marks do not matter
   * @return the cells, in the order written
   * @throws UnreadableText if anything is not a move on that board
   */
  public static List<Cell> readMoves(CharSequence moves, Board board) {
    Text text = new Text(moves, MAX_LENGTH);
    List<Cell> cells = new ArrayList<>();
    new MoveText(text, 0, text.length(), requireNonNull(board, "board"))
        .forEachMove((cell, offset) -> cells.add(cell));
    return List.copyOf(cells);
  }

  /**
   * Writes gomoku's notation. The columns after z are aa, ab and so on.
   *
   * @param moves the cells, in order
   * @param board gives the size; its marks do not matter
   * @return the moves, parted by spaces
   * @throws OutOfBounds if a cell is off the board
   */
  public static String writeMoves(List<Cell> moves, Board board) {
    requireNonNull(board, "board");
    return requireNonNull(moves, "moves").stream()
        .map(cell -> MoveText.nameOf(cell, board))
        .collect(joining(" "));
  }

  /**
   * Reads the main line of each tree of an SGF text, where Black is X. Comments, names and
   * variations are dropped. A declared resignation, loss on time or draw becomes that ending, and a
   * renju foul as the last move becomes Black's resignation.
   *
   * @param text up to 10,000 trees, whose variations nest up to 4,096 deep
   * @param rules those that the games were played with, as files do not name them reliably
   * @return a new game for each tree, and at least one
   * @throws UnreadableText if the text is damaged, holds a pass or an illegal move, or declares
   *     another winner than its moves give
   */
  public static List<Game> fromSgf(CharSequence text, WinStrategy rules) {
    requireNonNull(rules, "rules");
    return SgfReader.read(new Text(text, MAX_LENGTH), rules);
  }

  /**
   * Writes one moment of a game as SGF.
   *
   * @param game any game; its rules are not written
   * @return one tree, with the size, the start, the moves and the result
   * @throws IllegalArgumentException if the board has more than 52 cells a side
   */
  public static String toSgf(Game game) {
    return SgfWriter.write(requireNonNull(game, "game").record());
  }

  /**
   * Reads a game of Piskvork or Gomocup, where Black is X. Times and names are dropped. A renju
   * foul as the last move becomes Black's resignation.
   *
   * @param text a psq file
   * @param rules those that the game was played with, as the file does not name them
   * @return a new game
   * @throws UnreadableText if the text is damaged, or holds an illegal move
   */
  public static Game fromPsq(CharSequence text, WinStrategy rules) {
    requireNonNull(rules, "rules");
    return Psq.read(new Text(text, MAX_LENGTH), rules);
  }

  /**
   * Writes one moment of a game as psq.
   *
   * @param game any game that psq can hold; its rules are not written
   * @return the size and the moves, each with a time of 0
   * @throws IllegalArgumentException unless X began on an empty board, and the game goes on or was
   *     played out
   */
  public static String toPsq(Game game) {
    return Psq.write(requireNonNull(game, "game").record());
  }
}
