package io.github.gridgames.tictactoe;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.IllegalMove;
import io.github.gridgames.OutOfBounds;
import io.github.gridgames.internal.Answers;
import io.github.gridgames.internal.GameOvers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A game of k in a row: its rules, its state and its history.
 *
 * <p>Thread-safe. Commands take effect one at a time, queries never wait, and a command that throws
 * changes nothing. To read several facts of one moment, take {@link #state()}.
 */
public final class Game {
  private final Object commands = new Object();
  private final WinStrategy rules;
  private volatile History history;

  /**
   * Starts on an empty 3x3 board, X first.
   *
   * @param rules what wins
   * @throws IllegalArgumentException if a built-in rule's line does not fit
   */
  public Game(WinStrategy rules) {
    this(new Board(3), rules);
  }

  /**
   * Starts from a position in which X went first, so that the counts give the turn.
   *
   * @param start the position, which undo never goes behind
   * @param rules what wins
   * @throws IllegalArgumentException if the counts cannot be, or as the constructor with a turn
   */
  public Game(Board start, WinStrategy rules) {
    this(start, rules, Setup.turnByCounts(start, new Rulebook(rules)));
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
    this.rules = rules;
    history = new History(Setup.start(start, new Rulebook(rules), turn));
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
    return advance(now -> now.play(cell));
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
    requireNonNull(cell, "cell");
    synchronized (commands) {
      checkTurn(player, state());
      return play(cell);
    }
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
    checkTurn(player, seen.state());
    Cell cell = Answers.from("The move strategy", bot.choose(inProgress(seen.state())));
    synchronized (commands) {
      if (history != seen) {
        throw new StaleMove(player, cell);
      }
      return play(cell);
    }
  }

  /**
   * Gives the turn to the opponent without a move. Two passes in a row are a draw by agreement.
   *
   * @return the state after the pass
   * @throws GameOver after the end
   * @throws IllegalMove under a {@link Variant}
   */
  public GameState pass() {
    return advance(
        now -> {
          InProgress state = inProgress(now.state());
          return now.then(now.followsAPass() ? state.agreeDraw() : state.pass());
        });
  }

  /**
   * Ends the game in the opponent's favor, on either player's turn.
   *
   * @param player who resigns
   * @return a {@link Won} with {@link Ending#RESIGNATION}
   * @throws GameOver after the end
   */
  public GameState resign(Mark player) {
    requireNonNull(player, "player");
    return end(state -> state.forfeit(player, Ending.RESIGNATION));
  }

  /**
   * Ends the game in the opponent's favor, on either player's turn. The clock is the caller's.
   *
   * @param player whose time ran out
   * @return a {@link Won} with {@link Ending#TIME}
   * @throws GameOver after the end
   */
  public GameState loseOnTime(Mark player) {
    requireNonNull(player, "player");
    return end(state -> state.forfeit(player, Ending.TIME));
  }

  /**
   * Ends the game in a draw, on either player's turn.
   *
   * @return a {@link Draw} with {@link Ending#AGREEMENT}
   * @throws GameOver after the end
   */
  public GameState agreeDraw() {
    return end(InProgress::agreeDraw);
  }

  /**
   * Takes back the last move, pass, resignation, loss on time or agreement, which reopens a
   * finished game.
   *
   * @return false if there is nothing to take back
   */
  public boolean undo() {
    return step(History::undo);
  }

  /**
   * Does again what {@link #undo()} last took back. A new move, pass or ending discards all that
   * could have been redone, and a saved game does not keep it.
   *
   * @return false if there is nothing to redo
   */
  public boolean redo() {
    return step(History::redo);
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
    return history.start();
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
    return rules;
  }

  /**
   * Says who moves next.
   *
   * @return the player to move
   * @throws GameOver after the end
   */
  public Mark turn() {
    return inProgress(state()).turn();
  }

  /** {@return the cells that the player to move may play; none after the end} */
  public List<Cell> legalMoves() {
    return state() instanceof InProgress state ? state.legalMoves() : List.of();
  }

  /** {@return the moves since the start position, in the order played, without passes} */
  public List<Cell> moves() {
    return history.moves();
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

  private GameState end(Function<InProgress, GameState> ending) {
    return advance(now -> now.then(ending.apply(inProgress(now.state()))));
  }

  private GameState advance(UnaryOperator<History> command) {
    synchronized (commands) {
      History next = command.apply(history);
      history = next;
      return next.state();
    }
  }

  private boolean step(Function<History, Optional<History>> step) {
    synchronized (commands) {
      Optional<History> next = step.apply(history);
      next.ifPresent(reached -> history = reached);
      return next.isPresent();
    }
  }

  private static void checkTurn(Mark player, GameState state) {
    if (requireNonNull(player, "player") != inProgress(state).turn()) {
      throw new NotYourTurn(player);
    }
  }

  private static InProgress inProgress(GameState state) {
    if (state instanceof InProgress inProgress) {
      return inProgress;
    }
    throw state instanceof Won won ? GameOvers.wonBy(won.winner()) : GameOvers.drawn();
  }
}
