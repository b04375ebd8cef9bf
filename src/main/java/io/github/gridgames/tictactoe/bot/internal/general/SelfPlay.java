package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.internal.IntList;
import io.github.gridgames.internal.Meter;
import io.github.gridgames.internal.SplitMix;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.Won;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.CellOrder;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.GameKnowledge;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.PatternFit;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.Patterns;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.RandomPlay;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import io.github.gridgames.tictactoe.internal.RuleDescriptor;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * Trains {@link Patterns} by games of a shallow {@link GeneralSearch} against itself. A position's
 * value is fitted to a blend of its search's score and what followed, as in TD(lambda), and its
 * policy to the search's move. It goes on from where a budget has stopped it. Not thread-safe.
 */
final class SelfPlay {
  private static final double LAMBDA = 0.6;

  /** One move in so many is random, as are up to so many at the start. */
  private static final int RANDOM_ODDS = 16;

  private static final int RANDOM_OPENING = 6;

  /** The moves that are searched in each position, and how deep. */
  private static final int WIDTH = 16;

  private static final int DEPTH = 16;

  /** Even a move that the policy scorns is searched deep enough to teach it something. */
  private static final int MOST_SURPRISE = 160;

  /** The positions between two fits grow with the games so far, up to this. */
  private static final int LARGEST_BATCH = 2_000;

  private static final int TABLE_BYTES = 1 << 18;

  /**
   * A position, the moves that were searched there, the best of them, and the points that its
   * player to move can expect.
   */
  private record Lesson(InProgress state, long key, IntList moves, int best, double points) {}

  private final InProgress start;
  private final PatternFit fit;
  private final MeteredRules rules;
  private final RandomPlay randomPlay;
  private final SplitMix random;
  private final GameKnowledge known;
  private final MoveRecords records;
  private final List<Lesson> game = new ArrayList<>();

  /** The lessons of this game after which a random move was played in place of the best. */
  private final BitSet strayed = new BitSet();

  private final List<Lesson> batch = new ArrayList<>();
  private Patterns patterns;
  private EstimatingSearch search;
  private GameState state;
  private long games;

  /** How many of the batch are still to be fitted. */
  private int unfitted;

  SelfPlay(
      Meter meter, InProgress start, GameKnowledge known, PatternFit fit, long games, long seed) {
    rules = new MeteredRules(RuleDescriptor.of(start.rules()), start.board(), meter);
    this.start = start;
    this.known = known;
    this.fit = fit;
    this.games = games;
    state = start;
    random = SplitMix.stream(seed, games);
    randomPlay = new RandomPlay(rules, start, random.nextLong());
    records = new MoveRecords(rules.size());
    records.expect(CellOrder.of(start, false));
    adoptFit();
  }

  /** Searches by the patterns as they are fitted now. */
  private void adoptFit() {
    patterns = fit.patterns();
    TranspositionTable table = new TranspositionTable(TABLE_BYTES);
    SearchContext context = new SearchContext(rules, table, records, known.with(patterns));
    search = new EstimatingSearch(context, null, Scores.MAX_PLY, 0);
  }

  /** The games that have been played to their end. */
  long games() {
    return games;
  }

  /** The patterns of the last whole fit. */
  Patterns patterns() {
    return patterns;
  }

  /** Plays and fits until the meter runs out. */
  void train(Meter meter) {
    rules.charge(meter);
    while (!meter.isExhausted()) {
      if (unfitted > 0) {
        fitOne();
      } else if (state instanceof InProgress going && game.size() < randomPlay.longestGame()) {
        playMove(going);
      } else {
        endGame();
      }
    }
  }

  private void playMove(InProgress going) {
    boolean opening = going.moves().size() - start.moves().size() < games % (RANDOM_OPENING + 1);
    Lesson lesson = opening ? null : searched(going);
    boolean atRandom = lesson == null || random.nextInt(RANDOM_ODDS) == 0;
    if (!rules.isSpent()) {
      int move = atRandom || lesson == null ? randomPlay.moveIn(going) : lesson.best;
      state = rules.play(going, move);
      if (lesson != null) {
        strayed.set(game.size(), move != lesson.best);
        game.add(lesson);
      }
    }
  }

  /**
   * Tries the likeliest moves and one other, so that the policy cannot hide a good one for ever.
   */
  private Lesson searched(InProgress going) {
    GamePath path = search.path;
    path.reset(going);
    MoveQueue queue = search.queue(NO_MOVE);
    IntList moves = new IntList();
    int win = search.winningMove();
    if (win != NO_MOVE) {
      return new Lesson(going, path.ruleKey(), moves, win, Scores.pointsOf(path.winIn(1)));
    }
    search.isForced(queue);
    int best = -Scores.INFINITE;
    int bestMove = NO_MOVE;
    for (int move = queue.next(); move != NO_MOVE && moves.size() <= WIDTH; move = queue.next()) {
      int tried = moves.size() < WIDTH ? move : randomPlay.moveIn(going);
      if (!moves.contains(tried) && !rules.isSpent()) {
        int surprise = Math.min(queue.surprise(), MOST_SURPRISE);
        int score = search.scoreOf(tried, DEPTH, surprise, moves.isEmpty(), best, Scores.INFINITE);
        bestMove = score > best ? tried : bestMove;
        best = Math.max(best, score);
      }
      moves.add(tried);
    }
    bestMove = bestMove == NO_MOVE ? randomPlay.moveIn(going) : bestMove;
    // Where there is no choice, or every move loses, the policy has nothing to learn.
    if (moves.size() == 1 || GamePath.isLost(best)) {
      moves.clear();
    }
    return new Lesson(going, path.ruleKey(), moves, bestMove, Scores.pointsOf(best));
  }

  /** Passes the result back through the game, as far as it followed its best moves. */
  private void endGame() {
    double ofX = state instanceof Won won ? (won.winner() == Mark.X ? 1 : 0) : 0.5;
    for (int i = game.size() - 1; i >= 0; i--) {
      Lesson lesson = game.get(i);
      boolean isX = lesson.state.turn() == Mark.X;
      double outcome = isX ? ofX : 1 - ofX;
      double points = lesson.points + (strayed.get(i) ? 0 : LAMBDA * (outcome - lesson.points));
      game.set(i, new Lesson(lesson.state, lesson.key, lesson.moves, lesson.best, points));
      ofX = isX ? points : 1 - points;
    }
    batch.addAll(game);
    game.clear();
    games++;
    state = start;
    rules.meter().trySpend(1);
    unfitted = batch.size() >= Math.min(LARGEST_BATCH, 100 + 2 * games) ? batch.size() : 0;
  }

  /** The positions of one game are much alike, so they are fitted in a random order. */
  private void fitOne() {
    Collections.swap(batch, random.nextInt(unfitted), --unfitted);
    Lesson lesson = batch.remove(unfitted);
    fit.fitValue(lesson.state, lesson.key, lesson.points);
    fit.fitPolicy(lesson.state, lesson.moves.toArray(), lesson.best);
    rules.meter().trySpend(2L * GamePath.stepsPerMove(rules.size()) + lesson.moves.size());
    if (unfitted == 0) {
      adoptFit();
    }
  }
}
