package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Cell;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.tictactoe.internal.text.MoveListText;
import io.github.gridgames.tictactoe.internal.text.Psq;
import io.github.gridgames.tictactoe.internal.text.RuleText;
import io.github.gridgames.tictactoe.internal.text.SavedGame;
import java.util.List;

/**
 * Games and move lists as text: saved games, gomoku's and Connect Four's notation, SGF and psq.
 * What one release writes, every later one reads. SGF has the limits of {@link GameNode#fromSgf},
 * and any other text may have 1,048,576 characters. That holds every game but a very long one under
 * a {@link Variant}. Reading takes time in proportion to the text. Thread-safe.
 */
public final class GameNotation {
  private GameNotation() {}

  /**
   * Saves one moment of a game, even while other threads play it.
   *
   * @param game any game; a user's own rules are noted, but not stored
   * @return versioned text with the size, the rules, the start, the moves, the passes and the
   *     result
   * @throws IllegalArgumentException if the text would be past the limit
   */
  public static String write(Game game) {
    return SavedGame.write(GameRecorder.recordOf(game));
  }

  /**
   * Loads a game that has built-in rules, by playing its moves again.
   *
   * @param text from {@link #write}
   * @return a new game, whose moves can be undone
   * @throws UnreadableText if the text is damaged, holds an illegal move, or needs a user's rules
   */
  public static Game read(CharSequence text) {
    return new SavedGame(text).read(null, new GameRecorder());
  }

  /**
   * Loads a game by playing its moves again under the given rules.
   *
   * @param text from {@link #write}
   * @param rules those that the game was played with; built-in ones may be spelled another way
   * @return a new game, whose moves can be undone
   * @throws UnreadableText if the text is damaged, names other rules, or does not replay to the
   *     result that it states
   */
  public static Game read(CharSequence text, WinStrategy rules) {
    requireNonNull(rules, "rules");
    return new SavedGame(text).read(rules, new GameRecorder());
  }

  /**
   * Finds built-in rules by name, as a saved game has it.
   *
   * @param words such as {@code "renju"} or {@code "misere gravity k-in-a-row 4"}, in either case
   * @return the rules
   * @throws UnreadableText if the words name no rules
   */
  public static WinStrategy readRules(CharSequence words) {
    return RuleText.read(words);
  }

  /**
   * Names built-in rules, for {@link #readRules}.
   *
   * @param rules any built-in rules, in up to 16 wrappers
   * @return the words, parted by spaces
   * @throws IllegalArgumentException if a part of the rules is a user's own
   */
  public static String writeRules(WinStrategy rules) {
    return RuleText.write(requireNonNull(rules, "rules"))
        .orElseThrow(
            () -> new IllegalArgumentException("Only built-in rules have a name, not " + rules));
  }

  /**
   * Reads gomoku's notation, such as {@code "h8 i9 g7"}, where a1 is the bottom left. Either case,
   * commas, no separator at all, and move numbers such as {@code 1.} are fine.
   *
   * @param moves the text, which may be empty
   * @param board gives the size; its marks do not matter
   * @return the cells, in the order written
   * @throws UnreadableText if anything is not a cell of that board; {@link #fromMoves} reads
   *     passes, digits and results
   */
  public static List<Cell> readMoves(CharSequence moves, Board board) {
    return MoveListText.readCells(moves, requireNonNull(board, "board"));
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
    return MoveListText.writeCells(requireNonNull(moves, "moves"), requireNonNull(board, "board"));
  }

  /**
   * Plays a list of moves, written as for {@link #readMoves}, in which {@code --} is a pass. Under
   * {@link Gravity} on up to 9 columns they may be digits instead, from 1 at the left, as in {@code
   * "4453"}. A Pente game that opens with {@code K10} and has no I is in letters that skip I. A
   * last word {@code 1-0}, {@code 0-1} or {@code 1/2-1/2} is the result, as in SGF.
   *
   * @param moves the text, which may be empty
   * @param start the position before them, whose counts give the turn
   * @param rules what wins
   * @return a new game, whose moves can be undone
   * @throws UnreadableText if anything is not a move, a move is illegal, the text is ambiguous, or
   *     the result contradicts the moves
   * @throws IllegalArgumentException if no {@link Game} can start so
   */
  public static Game fromMoves(CharSequence moves, Board start, WinStrategy rules) {
    requireNonNull(start, "start");
    return MoveListText.readGame(moves, start, rules, new GameRecorder());
  }

  /**
   * Writes a game's moves and passes for {@link #fromMoves}, as digits where that reads them.
   *
   * @param game any game; its start, its rules and a declared ending are no moves, so {@link
   *     #write} alone saves those
   * @return the list, such as {@code "h8 i9 -- g7"} or {@code "4453"}
   * @throws IllegalArgumentException if the start's counts do not give the first player, or the
   *     text would be past the limit
   */
  public static String toMoves(Game game) {
    return MoveListText.writeGame(GameRecorder.recordOf(game), new GameRecorder());
  }

  /**
   * Plays the main line of each tree of an SGF text, as {@link GameNode#toGame()} does. A game has
   * no place for names, comments and variations: {@link GameNode#fromSgf} keeps those.
   *
   * @param text one tree or many
   * @param rules those that the games were played with, as files do not name them reliably
   * @return a new game for each tree, and at least one; each takes about 1 KB, and 80 bytes a move
   * @throws UnreadableText if the text is damaged or records another game, or a main line holds an
   *     illegal move or declares another winner than its moves give
   */
  public static List<Game> fromSgf(CharSequence text, WinStrategy rules) {
    return GameNode.readEach(text, rules, root -> root.endOfMainLine().toGame());
  }

  /**
   * Writes one moment of a game as SGF.
   *
   * @param game any game; {@code RU} names its rules, if they are built in
   * @return one tree, with the size, the start, the moves and the result
   * @throws IllegalArgumentException if the board has more than 52 cells a side
   */
  public static String toSgf(Game game) {
    return GameNode.of(game).toSgf();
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
    return Psq.read(text, rules, new GameRecorder());
  }

  /**
   * Writes one moment of a game as psq.
   *
   * @param game any game that psq can hold; its rules are not written
   * @return the size and the moves, each with a time of 0
   * @throws IllegalArgumentException unless X began on an empty board, nobody passed, the rules are
   *     no {@link Variant}, and the game goes on or was played out
   */
  public static String toPsq(Game game) {
    return Psq.write(GameRecorder.recordOf(game));
  }
}
