package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.tictactoe.internal.core.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A game of k in a row: its rules, its state and its history.
 *
 * <p>Thread-safe. Commands take effect one at a time, queries never wait, and a command that throws
 * changes nothing. To read several facts of one moment, take {@link #state()}.
 */
public final class Game {
  private final Object commands = new Object();
  private volatile History history;

  /**
   * Starts on the rules' {@link WinStrategy#startingBoard() usual board}, X first.
   *
   * @param rules what wins
   * @throws IllegalArgumentException if the rules name no board, and do not fit 3x3
   */
  public Game(WinStrategy rules) {
    this(Setup.usualStart(rules));
  }

  /**
   * Starts from a position in which X went first, so that the counts give the turn.
   *
   * @param start the position, which undo never goes behind
   * @param rules what wins
   * @throws IllegalArgumentException if the board does not show whose turn it is, or as the
   *     constructor with a turn
   */
  public Game(Board start, WinStrategy rules) {
    this(start, rules, Setup.turnOn(start, rules));
  }

  /**
   * Starts from a position with any counts: O first, a handicap or a puzzle.
   *
   * @param start the position, which undo never goes behind
   * @param rules what wins
   * @param turn the player to move
   * @throws IllegalArgumentException if the rules are for another size; with built-in rules, if a
   *     line fits in no direction, both marks have one, or its owner did not move last; with {@link
   *     Gravity}, if a mark floats
   */
  public Game(Board start, WinStrategy rules, Mark turn) {
    this(Setup.start(start, rules, turn));
  }

  private Game(GameState start) {
    history = new History(start);
  }

  static Game from(GameState start) {
    return new Game(start);
  }

  /**
   * Plays for whoever has the turn.
   *
   * @param cell where
   * @return the state after the move
   * @throws GameOver after the end
   * @throws OutOfBounds if the cell is off the board
   * @throws CellOccupied if it holds a mark
   * @throws ForbiddenMove if the rules do not allow it
   */
  public GameState play(Cell cell) {
    requireNonNull(cell, "cell");
    synchronized (commands) {
      return play(turn(), cell);
    }
  }

  /**
   * Plays for a given player, which suits moves that arrive from two clients. The checks come in
   * the order listed.
   *
   * @param player who moves
   * @param cell where
   * @return the state after the move
   * @throws GameOver after the end
   * @throws NotYourTurn if the other player has the turn
   * @throws OutOfBounds if the cell is off the board
   * @throws CellOccupied if it holds a mark
   * @throws ForbiddenMove if the rules do not allow it
   */
  public GameState play(Mark player, Cell cell) {
    return take(new Step.Move(requireNonNull(player, "player"), requireNonNull(cell, "cell")));
  }

  /**
   * Lets a bot play. It thinks on the calling thread, and holds up no other command or query.
   *
   * @param player who moves
   * @param bot picks the cell; an illegal one is refused as any other
   * @return the state after the move
   * @throws GameOver after the end
   * @throws NotYourTurn if the other player has the turn
   * @throws StaleMove if any command landed while the bot was thinking
   */
  public GameState play(Mark player, MoveStrategy bot) {
    requireNonNull(bot, "bot");
    History seen = history;
    Cell cell = Answers.from("The move strategy", bot.choose(seen.turnOf(player)));
    synchronized (commands) {
      if (history != seen) {
        throw new StaleMove(player, cell);
      }
      return play(player, cell);
    }
  }

  /**
   * Gives the turn to the opponent without a move. Two passes in a row are a draw by agreement.
   *
   * @return the state after the pass
   * @throws GameOver after the end
   * @throws IllegalMove unless the rules {@link WinStrategy#allowsPass() allow it}
   */
  public GameState pass() {
    synchronized (commands) {
      return pass(turn());
    }
  }

  /**
   * Passes for a given player, so that a pass that is sent twice does not draw the game.
   *
   * @param player who passes
   * @return the state after the pass
   * @throws GameOver after the end
   * @throws NotYourTurn if the other player has the turn
   * @throws IllegalMove unless the rules {@link WinStrategy#allowsPass() allow it}
   */
  public GameState pass(Mark player) {
    synchronized (commands) {
      if (!history.turnOf(player).rules().allowsPass()) {
        throw new IllegalMove(player + " may not pass: the rules do not allow it");
      }
      return take(new Step.Pass(player));
    }
  }

  /**
   * Ends the game in the opponent's favor, on either player's turn.
   *
   * @param player who resigns
   * @return a {@link Won} with {@link Ending#RESIGNATION}
   * @throws GameOver after the end
   */
  public GameState resign(Mark player) {
    return take(new Step.End(Ending.RESIGNATION, requireNonNull(player, "player").opponent()));
  }

  /**
   * Ends the game in the opponent's favor, on either player's turn. The clock is the caller's.
   *
   * @param player whose time ran out
   * @return a {@link Won} with {@link Ending#TIME}
   * @throws GameOver after the end
   */
  public GameState loseOnTime(Mark player) {
    return take(new Step.End(Ending.TIME, requireNonNull(player, "player").opponent()));
  }

  /**
   * Ends the game in a draw, on either player's turn.
   *
   * @return a {@link Draw} with {@link Ending#AGREEMENT}
   * @throws GameOver after the end
   */
  public GameState agreeDraw() {
    return take(Step.End.AGREED_DRAW);
  }

  /**
   * Takes back the last move, pass, resignation, loss on time or agreement, which reopens a
   * finished game.
   *
   * @return false if there is nothing to take back
   */
  public boolean undo() {
    return travel(History::undo);
  }

  /**
   * Does again what {@link #undo()} last took back. A new move, pass or ending discards all that
   * could have been redone, and a saved game does not keep it.
   *
   * @return false if there is nothing to redo
   */
  public boolean redo() {
    return travel(History::redo);
  }

  /** {@return whether {@link #undo()} has something to take back} */
  public boolean canUndo() {
    return history.canUndo();
  }

  /** {@return whether {@link #redo()} has something to do again} */
  public boolean canRedo() {
    return history.canRedo();
  }

  /** {@return the state before the first move} */
  public GameState start() {
    return state().start();
  }

  /** {@return one consistent snapshot, which later commands leave alone} */
  public GameState state() {
    return history.state();
  }

  /** {@return the board as it stands} */
  public Board board() {
    return state().board();
  }

  /** {@return the winner, or empty in a draw and before the end} */
  public Optional<Mark> winner() {
    return state() instanceof Won won ? Optional.of(won.winner()) : Optional.empty();
  }

  /** {@return whether the game is won or drawn} */
  public boolean isOver() {
    return !(state() instanceof InProgress);
  }

  /** {@return the rules that the game was created with} */
  public WinStrategy rules() {
    return state().rules();
  }

  /**
   * Says who moves next.
   *
   * @return the player to move
   * @throws GameOver after the end
   */
  public Mark turn() {
    return history.inProgress().turn();
  }

  /** {@return the cells that the player to move may play; none after the end} */
  public List<Cell> legalMoves() {
    return state() instanceof InProgress state ? state.legalMoves() : List.of();
  }

  /** {@return the moves since the start position, in the order played, without passes} */
  public List<Cell> moves() {
    return state().moves();
  }

  /**
   * Lists the whole game, as a snapshot that later commands leave alone. Each state is made when it
   * is read, from the one read before, so reading in either order is quickest.
   *
   * @return the states from {@link #start()} to {@link #state()}, one more for each move, {@link
   *     #pass()} or declared ending
   */
  public List<GameState> states() {
    return history.states();
  }

  /**
   * Gives the game as plain values, for JSON. Jackson calls this by itself.
   *
   * @return what {@link GameState#toMap()} gives for its state
   */
  @JsonValue
  @SuppressWarnings("exports") // The annotation is for Jackson; users need not have it.
  public Map<String, Object> toMap() {
    return state().toMap();
  }

  /** Returns the state's text. */
  @Override
  public String toString() {
    return state().toString();
  }

  /** One consistent snapshot of the state and the steps to it. */
  History history() {
    return history;
  }

  GameState take(Step step) {
    synchronized (commands) {
      history = history.then(step);
      return history.state();
    }
  }

  private boolean travel(UnaryOperator<History> way) {
    synchronized (commands) {
      History before = history;
      history = way.apply(before);
      return history != before;
    }
  }
}
