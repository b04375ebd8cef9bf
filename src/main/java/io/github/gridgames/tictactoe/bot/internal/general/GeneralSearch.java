package io.github.gridgames.tictactoe.bot.internal.general;

import static io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules.NO_MOVE;

import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.general.knowledge.MeteredRules;
import io.github.gridgames.tictactoe.bot.internal.table.TranspositionTable;
import org.jspecify.annotations.Nullable;

/**
 * The one alpha-beta for all rules: a principal variation search with a table. A subclass says
 * where it stops and which moves it passes over, which makes it an estimate or a proof. Either way,
 * a win or a loss on the scale of {@link Scores} is proved, and so is any result that is not {@link
 * #guessed}. Not thread-safe.
 */
abstract class GeneralSearch {
  /** Depths count in parts of a move. */
  static final int PLY = 16;

  static final int GO_ON = Integer.MIN_VALUE;

  final SearchContext context;
  final MeteredRules rules;
  final GamePath path;
  final Appraisal appraisal;
  final @Nullable SetThreats threats;
  private final @Nullable MoveQueue[] queues = new MoveQueue[Scores.MAX_PLY + 1];
  private boolean guessed;

  GeneralSearch(SearchContext context, boolean withShortcuts, @Nullable ScaledEvaluator own) {
    this.context = context;
    rules = context.rules();
    path = new GamePath(rules, context.known(), withShortcuts);
    appraisal = new Appraisal(path, context, own);
    threats = SetThreats.of(context, path);
  }

  /** Keeps its results apart from those of other kinds of search, in the one table. */
  abstract long salt(int depth);

  /**
   * The score of the path's position if it is not to be searched, and else {@link #GO_ON}. It may
   * tell the queue which moves matter.
   */
  abstract int shortcut(int depth, int alpha, int beta, long entry, MoveQueue queue);

  /** Whether the queue's last move and all after it are left out, given the best score so far. */
  abstract boolean isEnough(int depth, MoveQueue queue, int best);

  /** The depth that a side's move, just played, uses up. Above a ply, it is a reduction. */
  abstract int cost(int mover, int surprise);

  /** Whether the last score rests on a horizon, a skipped move or a shortcut of the path. */
  boolean guessed() {
    return guessed;
  }

  /** The queue of the path's position, at its start. */
  MoveQueue queue(int favorite) {
    MoveQueue queue = queues[path.ply()];
    if (queue == null) {
      queue = new MoveQueue(path, appraisal, context);
      queues[path.ply()] = queue;
    }
    queue.reset(favorite);
    return queue;
  }

  /** What the table has for the path's position. */
  long entry(int depth) {
    return context.table().find(path.key() ^ salt(depth));
  }

  int tableMove() {
    return TranspositionTable.move(entry(0));
  }

  /** The fail-soft score of the path's position. */
  int search(int depth, int alpha, int beta) {
    int ply = path.ply();
    guessed = !path.isExact();
    if (path.isOver()) {
      return path.resultOf(path.state());
    }
    int fastest = path.winIn(1);
    if (fastest <= alpha || -fastest >= beta) {
      return fastest <= alpha ? fastest : -fastest;
    }
    long entry = entry(depth);
    if (TranspositionTable.settles(entry, ply, Math.max(0, depth), alpha, beta)) {
      guessed |= TranspositionTable.depth(entry) < TranspositionTable.EXACT;
      return TranspositionTable.score(entry, ply);
    }
    MoveQueue queue = queue(TranspositionTable.move(entry));
    int score = ply == Scores.MAX_PLY ? Scores.DRAW : shortcut(depth, alpha, beta, entry, queue);
    if (score == GO_ON) {
      return searchMoves(queue, depth, alpha, beta);
    }
    guessed = !Scores.isWin(score) || score < Math.min(beta, fastest);
    return score;
  }

  /** Scores the position by trying its moves, and puts the best one into the table. */
  int searchMoves(MoveQueue queue, int depth, int alpha, int beta) {
    int best = -Scores.INFINITE;
    int found = NO_MOVE;
    boolean anyGuess = !path.isExact();
    for (int move = queue.next(); move != NO_MOVE && !rules.isSpent(); move = queue.next()) {
      if (found != NO_MOVE && isEnough(depth, queue, best)) {
        // A loss is no longer proved.
        best = Scores.isLoss(best) ? Scores.pliesOf(best) - GamePath.FORESEEN : best;
        anyGuess = true;
        break;
      } else if (found != NO_MOVE && wasTriedInTheOtherOrder(move)) {
        continue;
      }
      int score =
          scoreOf(move, depth, queue.surprise(), found == NO_MOVE, Math.max(alpha, best), beta);
      anyGuess = score >= beta ? guessed : anyGuess || guessed;
      found = score > Math.max(alpha, best) || found == NO_MOVE ? move : found;
      best = Math.max(best, score);
      if (best >= beta) {
        queue.reward(move, depth, best);
        break;
      }
    }
    return conclude(
        found == NO_MOVE ? scoreWithoutAMove(queue) : best, found, anyGuess, depth, alpha, beta);
  }

  /** Notes a position's score and best move, and whether that rests on a guess. */
  private int conclude(int best, int found, boolean anyGuess, int depth, int alpha, int beta) {
    boolean proved =
        best > 0 ? Scores.isWin(best) && best >= beta : Scores.isLoss(best) && best <= alpha;
    guessed = rules.isSpent() || (anyGuess && !proved);
    if (!rules.isSpent()) {
      int kept = guessed ? Math.max(0, depth) : TranspositionTable.EXACT;
      long key = path.key() ^ salt(depth);
      context.table().store(key, path.ply(), kept, best, alpha, beta, found);
    }
    return best;
  }

  /** Only a path with a shortcut has such positions: a block is not allowed, or no cell is. */
  private int scoreWithoutAMove(MoveQueue queue) {
    return queue.only().isEmpty() ? Scores.DRAW : -path.winIn(2);
  }

  /** Where a turn just adds several marks, a pair is searched in one order. */
  private boolean wasTriedInTheOtherOrder(int move) {
    MoveQueue before = path.ply() > 1 ? queues[path.ply() - 1] : null;
    return path.fillsSets() && path.movesInTurn() > 0 && before != null && before.cameEarlier(move);
  }

  /** A move's score. A later one is first given the cheapest chance to show that it beats alpha. */
  int scoreOf(int move, int depth, int surprise, boolean first, int alpha, int beta) {
    int mover = path.side();
    path.play(move);
    int cost = cost(mover, surprise);
    int full = depth - Math.min(cost, PLY);
    int score = first ? alpha + 1 : searchFor(mover, depth - cost, alpha, alpha + 1);
    if (!first && score > alpha && cost > PLY && full > 0) {
      score = searchFor(mover, full, alpha, alpha + 1);
    }
    if (score > alpha && (first || score < beta)) {
      score = searchFor(mover, full, alpha, beta);
    }
    path.undo();
    return score;
  }

  private int searchFor(int side, int depth, int alpha, int beta) {
    return path.side() == side ? search(depth, alpha, beta) : -search(depth, -beta, -alpha);
  }
}
