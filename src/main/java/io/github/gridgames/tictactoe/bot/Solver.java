package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.BudgetExceeded;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMove;
import io.github.gridgames.tictactoe.bot.internal.contract.RootMoves;
import io.github.gridgames.tictactoe.bot.internal.general.GeneralLoop;
import io.github.gridgames.tictactoe.bot.internal.line.position.Symmetry;
import io.github.gridgames.tictactoe.bot.internal.root.Root;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds how a game ends under perfect play. It is exact, or it throws: it never estimates. It tells
 * positions apart by keys of 63 bits or more, and trusts them. How far it reaches depends on the
 * rules and the position: see the manual. Immutable.
 *
 * <p>Given a state, it solves by that state's rules, and throws {@link IllegalArgumentException} if
 * both those and its own are built in and differ. Given a board and a turn, it solves by its own,
 * and throws the same if they are a variant or no game can start so.
 */
public final class Solver {
  private static final int MOST_TURNS = 100;

  private final Engine engine;

  /**
   * Thinks for ten seconds a call at most.
   *
   * @param rules what wins
   */
  public Solver(WinStrategy rules) {
    this(rules, Budget.of(Duration.ofSeconds(10)));
  }

  /**
   * Thinks within a budget.
   *
   * @param rules what wins
   * @param budget the most to spend on one call
   */
  public Solver(WinStrategy rules, Budget budget) {
    engine = new Engine(new InnerLoops(RuleDescriptor.of(rules), budget, true, null, null), false);
  }

  /**
   * Solves a position.
   *
   * @param board a board; a finished one gives its result
   * @param turn the side to move
   * @return the outcome for that side
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Outcome outcome(Board board, Mark turn) {
    return outcomeFor(turn, Turns.stateOf(engine.rule(), board, turn, "outcome"));
  }

  /**
   * Solves a game as it stands.
   *
   * @param state any state; a finished one gives its result
   * @return the outcome for the side to move; after the end, for the opponent of whoever owns the
   *     last mark, or for the loser if there is no such mark
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Outcome outcome(GameState state) {
    if (requireNonNull(state, "state") instanceof InProgress going) {
      return outcomeFor(going.turn(), going);
    }
    Mark winner = state instanceof Won won ? won.winner() : Mark.X;
    Mark last = state.lastMove().flatMap(state.board()::markAt).orElse(winner);
    return outcomeFor(last.opponent(), state);
  }

  /**
   * Finds perfect play: the winner takes the fastest win, and the loser the slowest loss. That is
   * more work than {@link #outcome}.
   *
   * @param board a board that is still in play
   * @param turn the side to move
   * @return a proved analysis; its line runs to the end of the game, unless that is a draw
   * @throws GameOver if the board is finished
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Analysis bestPlay(Board board, Mark turn) {
    return bestPlay(Turns.toMove(engine.rule(), board, turn, "bestPlay"));
  }

  /**
   * As {@link #bestPlay(Board, Mark)}, for a game as it stands.
   *
   * @param state a game that goes on
   * @return a proved analysis; its line runs to the end of the game, unless that is a draw
   * @throws GameOver if the state is the end
   * @throws BudgetExceeded if it is not found within the budget
   */
  public Analysis bestPlay(GameState state) {
    Root root = rootOf(Turns.inProgress(state));
    root.solve(true);
    return Report.of(root.moves(), 1).get(0);
  }

  /**
   * Finds perfect play after every move, all within one budget.
   *
   * @param state any state; a finished one has no moves
   * @return a proved analysis for each legal move: the wins from the fastest, the draws, and the
   *     losses from the slowest; equals in row-major order
   * @throws BudgetExceeded if not all are found within the budget
   */
  public List<Analysis> bestPlays(GameState state) {
    if (!(requireNonNull(state, "state") instanceof InProgress going)) {
      return List.of();
    }
    Root root = rootOf(going);
    RootMoves moves = root.moves();
    for (RootMove move : moves.inRowMajorOrder()) {
      root.solve(moves.only(move), true);
    }
    moves.sort(
        Comparator.comparingInt((RootMove move) -> -move.score()).thenComparing(RootMove::cell));
    return Report.of(moves, moves.size());
  }

  /**
   * Solves every move of a position, all within one budget.
   *
   * @param board a board; a finished one has no moves
   * @param turn the side to move
   * @return for each legal move, the outcome for that side after it
   * @throws BudgetExceeded if not all are found within the budget
   */
  public Map<Cell, Outcome> outcomes(Board board, Mark turn) {
    GameState state = Turns.stateOf(engine.rule(), board, turn, "outcomes");
    return state instanceof InProgress going && going.turn() == turn ? outcomes(going) : Map.of();
  }

  /**
   * As {@link #outcomes(Board, Mark)}, for a game as it stands.
   *
   * @param state any state; a finished one has no moves
   * @return for each legal move, the outcome for its player
   * @throws BudgetExceeded if not all are found within the budget
   */
  public Map<Cell, Outcome> outcomes(GameState state) {
    if (!(requireNonNull(state, "state") instanceof InProgress going)) {
      return Map.of();
    }
    Root root = rootOf(going);
    List<Symmetry> symmetries = symmetriesOf(RuleDescriptor.of(going.rules()), going.board());
    Map<Cell, Outcome> outcomes = new LinkedHashMap<>();
    for (RootMove move : root.moves().inRowMajorOrder()) {
      Outcome known = null;
      for (Symmetry symmetry : symmetries) {
        known = outcomes.getOrDefault(symmetry.apply(move.cell(), going.board()), known);
      }
      RootMoves one = root.moves().only(move);
      outcomes.put(move.cell(), known == null ? outcomeOf(root.solve(one, false)) : known);
    }
    return Collections.unmodifiableMap(outcomes);
  }

  /**
   * Finds the answers to a puzzle such as "win in three". It looks no further than that, so it
   * reaches much larger boards than {@link #outcomes}.
   *
   * @param state any state; a finished one has no moves
   * @param turns the most turns that the player to move may take, this one included
   * @return every move that forces a win in so many turns or fewer
   * @throws IllegalArgumentException unless the turns are 1 to 100
   * @throws BudgetExceeded if not all are found within the budget
   */
  public List<Cell> winsWithin(GameState state, int turns) {
    if (turns < 1 || turns > MOST_TURNS) {
      throw new IllegalArgumentException("turns must be 1 to " + MOST_TURNS + ", but is " + turns);
    }
    if (!(requireNonNull(state, "state") instanceof InProgress going)) {
      return List.of();
    }
    Meter meter = new Meter(engine.budget());
    Engine fitting = engine.forRules(going.rules());
    GeneralLoop loop = fitting.loops().exactLoop(allMovesOf(fitting, going, meter), meter);
    List<Cell> wins = new ArrayList<>(going.legalMoves());
    wins.removeIf(move -> !loop.winsWithin(going, move, going.turn(), turns, false, meter));
    return List.copyOf(wins);
  }

  private Outcome outcomeFor(Mark side, GameState state) {
    if (state instanceof InProgress going) {
      int score = rootOf(going).solve(false);
      return outcomeOf(going.turn() == side ? score : -score);
    }
    return state instanceof Won won ? outcomeOf(won.winner() == side ? 1 : -1) : Outcome.DRAW;
  }

  private Root rootOf(InProgress state) {
    Meter meter = new Meter(engine.budget());
    Engine fitting = engine.forRules(state.rules());
    return fitting.rootOf(allMovesOf(fitting, state, meter), meter);
  }

  private static RootMoves allMovesOf(Engine fitting, InProgress state, Meter meter) {
    RootMoves moves = fitting.movesOf(state, meter);
    if (meter.hasRunOut()) {
      throw meter.exceeded();
    }
    return moves;
  }

  /** The turns and reflections that change neither the board nor the rules. */
  private static List<Symmetry> symmetriesOf(RuleDescriptor rule, Board board) {
    List<Symmetry> symmetries = new ArrayList<>();
    if (rule.kind() != RuleDescriptor.Kind.OWN) {
      symmetries.addAll(Symmetry.of(board));
      symmetries.removeIf(image -> rule.gravity() && (image.transposed() || image.upsideDown()));
    }
    return symmetries;
  }

  private static Outcome outcomeOf(int score) {
    return score > 0 ? Outcome.WIN : score < 0 ? Outcome.LOSS : Outcome.DRAW;
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    return "Solver[" + engine.rule().rules() + ", " + engine.budget() + "]";
  }
}
