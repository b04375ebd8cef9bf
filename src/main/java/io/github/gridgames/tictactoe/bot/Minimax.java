package io.github.gridgames.tictactoe.bot;

import static java.util.Objects.requireNonNull;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.GameOver;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.MoveStrategy;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Plays perfectly where its budget allows, and otherwise its best so far. On small boards it takes
 * the fastest win and the slowest loss. With the built-in rules it never misses a win in one or a
 * needed block, on any budget. Of a user's rules it learns the winning shapes, by asking them about
 * boards that no game need reach, and keeps those for the last size of board.
 *
 * <p>Given a state or a game, it plays by their rules, and throws {@link IllegalArgumentException}
 * if both those and its own are built in and differ. Given a board and a turn, it plays by its own,
 * and throws the same if they are a variant, no game can start so, or the player must pass.
 *
 * <p>Thread-safe. With a budget in steps, the same position always gets the same move; for games
 * that vary, see {@link Level}.
 */
public final class Minimax implements MoveStrategy {
  /** The part of a hint's budget, or a review's for a move, that goes to finding the best one. */
  private static final double BEST_MOVES_SHARE = 0.67;

  private static final int STEPS_FOR_A_REASON = 500_000;

  private final Engine engine;

  /**
   * Thinks for a second at most.
   *
   * @param rules what wins
   */
  public Minimax(WinStrategy rules) {
    this(rules, Budget.of(Duration.ofSeconds(1)));
  }

  /**
   * Thinks within a budget for each move.
   *
   * @param rules what wins
   * @param budget the most to spend on one move
   */
  public Minimax(WinStrategy rules, Budget budget) {
    this(new Engine(new InnerLoops(RuleDescriptor.of(rules), budget, false, null, null), false));
  }

  private Minimax(Engine engine) {
    this.engine = engine;
  }

  /**
   * Makes a bot that judges positions in your way. Under any rules it then takes the search that
   * serves a user's own. It still sees wins and losses for itself.
   *
   * @param evaluator your own, or a {@link TrainedEvaluator}
   * @return a new bot with these rules and this budget
   */
  public Minimax with(Evaluator evaluator) {
    InnerLoops loops = engine.loops().with(requireNonNull(evaluator, "evaluator"));
    return new Minimax(new Engine(loops, false));
  }

  /**
   * Makes an opponent for people, as {@link Level#withSkill} does. It uses this bot's evaluator,
   * and never thinks past this bot's budget, which may make it weaker than its skill.
   *
   * @param skill from 0, which is {@link Level#EASY}, to 20, which is {@link Level#BEST}
   * @param seed any number
   * @return a bot that threads can share
   * @throws IllegalArgumentException if the skill is out of range
   */
  public MoveStrategy atSkill(int skill, long seed) {
    return new SkillBot("Skill " + skill, engine.loops(), Skill.of(skill), seed);
  }

  /**
   * {@inheritDoc}
   *
   * @throws GameOver if the board is finished
   */
  @Override
  public Cell choose(Board board, Mark mark) {
    Meter meter = new Meter(engine.budget());
    return choose(Turns.toMove(engine.rule(), board, mark, "choose"), meter);
  }

  @Override
  public Cell choose(InProgress state) {
    return choose(state, new Meter(engine.budget()));
  }

  private Cell choose(InProgress state, Meter meter) {
    Engine fitting = engine.forRules(state.rules());
    return fitting.rootOf(fitting.movesOf(state, meter), meter).choose();
  }

  /**
   * Says what {@link #choose(InProgress)} would play, and why, by the same search. Only where the
   * move is forced does it think longer, within the budget, for the sake of the score.
   *
   * @param state a game that goes on
   * @return the move, with its line and its score
   * @throws GameOver if the state is the end
   */
  public Analysis analyze(GameState state) {
    return analyze(state, 1).get(0);
  }

  /**
   * Finds several good moves, which share one budget as under {@link Search#best}.
   *
   * @param state a game that goes on
   * @param count how many are wanted
   * @return that many, or all the legal moves if there are fewer; best first
   * @throws IllegalArgumentException unless the count is positive
   * @throws GameOver if the state is the end
   */
  public List<Analysis> analyze(GameState state, int count) {
    return search(state).best(count).run();
  }

  /**
   * As {@link #analyze(GameState)}, for rules that need only the board.
   *
   * @param board a board that is still in play
   * @param mark the side to move
   * @return the move, with its line and its score
   * @throws GameOver if the board is finished
   */
  public Analysis analyze(Board board, Mark mark) {
    return analyze(board, mark, 1).get(0);
  }

  /**
   * As {@link #analyze(GameState, int)}, for rules that need only the board.
   *
   * @param board a board that is still in play
   * @param mark the side to move
   * @param count how many are wanted
   * @return that many, or all the legal moves if there are fewer; best first
   * @throws IllegalArgumentException unless the count is positive
   * @throws GameOver if the board is finished
   */
  public List<Analysis> analyze(Board board, Mark mark, int count) {
    return analyze(Turns.toMove(engine.rule(), board, mark, "analyze"), count);
  }

  /**
   * Suggests a move to a learner, with a reason that is proved. With a small budget, the reason may
   * be a later one than the first that is true.
   *
   * @param state a game that goes on
   * @return the move, why it is good, and the cells to light up
   * @throws GameOver if the state is the end
   */
  public MoveHint hint(GameState state) {
    InProgress going = Turns.inProgress(state);
    Engine fitting = engine.forRules(going.rules());
    Meter meter = new Meter(engine.budget());
    Analysis best = new Search(fitting, going).run(meter.share(BEST_MOVES_SHARE)).get(0);
    return HintFinder.hint(fitting, going, best, meter.atMost(STEPS_FOR_A_REASON));
  }

  /**
   * Prepares an analysis that can report as it improves, keep to chosen moves, and be stopped.
   *
   * @param state a game that goes on
   * @return a search with this budget, which has not begun
   * @throws GameOver if the state is the end
   */
  public Search search(GameState state) {
    InProgress going = Turns.inProgress(state);
    return new Search(engine.forRules(going.rules()), going);
  }

  /**
   * Judges each move of a game by the position that it was played in, so it does not matter how the
   * game ended, or whether it has. The budget is for each move, and the game is left alone.
   *
   * @param game any game
   * @return one review for each of its {@link Game#moves()}, in order; none for a pass
   */
  public List<MoveReview> review(Game game) {
    Engine keeping = engine.forRules(game.rules()).keepingTables();
    List<GameState> states = game.states();
    List<MoveReview> reviews = new ArrayList<>();
    // From the end, as what is proved of later positions helps with the earlier ones.
    for (int i = states.size() - 1; i > 0; i--) {
      List<Cell> moves = states.get(i).moves();
      if (states.get(i - 1) instanceof InProgress before && before.moves().size() < moves.size()) {
        reviews.add(review(keeping, before, moves.get(moves.size() - 1)));
      }
    }
    Collections.reverse(reviews);
    return List.copyOf(reviews);
  }

  private MoveReview review(Engine keeping, InProgress state, Cell move) {
    Meter meter = new Meter(engine.budget());
    Analysis best = new Search(keeping, state).run(meter.share(BEST_MOVES_SHARE)).get(0);
    Analysis played =
        best.move().equals(move)
            ? best
            : new Search(keeping, state).among(List.of(move)).run(meter).get(0);
    // An estimate cannot beat a proof that no move does better.
    double score = best.proved() ? Math.min(best.score(), played.score()) : played.score();
    return new MoveReview(state.turn(), move, score, score > best.score() ? played : best);
  }

  /**
   * Makes a bot that keeps what its searches have learned from move to move, and so is stronger. It
   * may be asked about any position, after an undo too. Between moves its tables yield to the
   * garbage collector when memory is short, which changes its moves but never makes one illegal.
   *
   * @return a bot with these rules and this budget, for one thread at a time
   */
  public MoveStrategy forOneGame() {
    return new Minimax(engine.keepingTables());
  }

  /** Returns the rules and the budget. */
  @Override
  public String toString() {
    String kept = engine.keepsTables() ? ", for one game" : "";
    return "Minimax[" + engine.rule().rules() + ", " + engine.budget() + kept + "]";
  }
}
