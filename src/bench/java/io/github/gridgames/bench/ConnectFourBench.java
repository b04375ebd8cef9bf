package io.github.gridgames.bench;

import static io.github.gridgames.bench.Bench.number;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.gridgames.Budget;
import io.github.gridgames.Cell;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Mark;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Analysis;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.Solver;
import io.github.gridgames.tictactoe.bot.internal.contract.Scores;
import io.github.gridgames.tictactoe.bot.internal.gravity.BookSolver;
import io.github.gridgames.tictactoe.bot.internal.gravity.BookWriter;
import io.github.gridgames.tictactoe.bot.internal.gravity.TermTuner;
import io.github.gridgames.tictactoe.bot.internal.gravity.WithoutBook;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The Connect Four commands of {@link Bench}. A file has a position on each line, as in Pascal
 * Pons's benchmark: the columns played, from 1, and the mover's score. That is 0 for a draw, and
 * else 22 minus the winner's marks at the end, negative for a loss.
 */
final class ConnectFourBench {
  static final String USAGE =
      """
        four-solve FILE [COUNT]   Connect Four outcomes and exact scores with no book, beside COMMAND's
        four-empty                the outcome of the empty Connect Four board with no book
        four-reach [COUNT]        the default solver and bots on random positions
        four-climb [CLIMBS]       climbs to the positions on which the solver is slowest
        solve-book LOG            solves positions for the opening book; goes on where LOG ends
        write-book LOG            rewrites connect-four.book
        four-play FILE [COUNT]    how often the default Minimax keeps a position's value
        tune-gravity [GAMES [STEPS]]                  rewrites the weights in Term.java
      """;

  private static final WinStrategy RULES = new Gravity(new KInARow(4));
  private static final Solver SOLVER = new Solver(RULES, Budget.of(Duration.ofHours(1)));
  private static final Board EMPTY = new Board(6, 7);
  private static final int MOST_MARKS = 21;
  private static final int WARM_UP_POSITIONS = 10;

  private record Position(String columns, Board board, Mark turn, int score) {
    static Position parse(String line) {
      String[] words = line.split(" ");
      Board board = EMPTY;
      Mark turn = Mark.X;
      for (char column : words[0].toCharArray()) {
        board = board.place(Gravity.drop(board, column - '1'), turn);
        turn = turn.opponent();
      }
      return new Position(words[0], board, turn, Integer.parseInt(words[1]));
    }

    InProgress state() {
      return (InProgress) new Game(board, RULES, turn).state();
    }
  }

  /** What is asked of both solvers. */
  private enum Job {
    OUTCOME(position -> WithoutBook.solve(position.state(), false)),
    SCORE(ConnectFourBench::exactScore);

    private final ToIntFunction<Position> solver;

    Job(ToIntFunction<Position> solver) {
      this.solver = solver;
    }

    void check(Position position, int answer) {
      boolean right =
          this == SCORE
              ? answer == position.score
              : Integer.signum(answer) == Integer.signum(position.score);
      if (!right) {
        throw new IllegalStateException(
            position.columns + " scores " + position.score + ", but the answer was " + answer);
      }
    }
  }

  private ConnectFourBench() {}

  /** Returns false if the name is none of these. */
  static boolean run(String name, List<String> args, List<String> peer) throws IOException {
    switch (name) {
      case "four-solve" -> solve(read(args), peer);
      case "four-empty" -> solveEmptyBoard();
      case "four-reach" -> ConnectFourReach.run(number(args, 0, 500));
      case "four-climb" -> ConnectFourClimb.run(number(args, 0, 1));
      case "solve-book" -> BookSolver.solve(Path.of(args.get(0)));
      case "write-book" -> BookWriter.write(Path.of(args.get(0)));
      case "four-play" -> play(read(args));
      case "tune-gravity" -> TermTuner.run(number(args, 0, 3_000), number(args, 1, 1_500));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static List<Position> read(List<String> args) throws IOException {
    if (args.isEmpty()) {
      throw new IllegalArgumentException("Name a file of positions:\n" + USAGE);
    }
    try (Stream<String> lines = Files.lines(Path.of(args.get(0)))) {
      return lines.limit(number(args, 1, Integer.MAX_VALUE)).map(Position::parse).toList();
    }
  }

  private static void solve(List<Position> positions, List<String> peer) throws IOException {
    positions.stream().limit(WARM_UP_POSITIONS).forEach(ConnectFourBench::exactScore);
    for (Job job : Job.values()) {
      Timings timings = new Timings();
      for (Position position : positions) {
        job.check(position, timings.time(() -> job.solver.applyAsInt(position)));
      }
      System.out.printf("%s, all right: %s%n", job, timings);
      if (!peer.isEmpty()) {
        System.out.printf("%s by the peer: mean %.3f ms%n", job, peerMillis(peer, job, positions));
      }
    }
  }

  /**
   * The peer gets {@code outcome} or {@code score} as a last argument, and the columns of one
   * position a line. It answers each with the score and the microseconds that the search took from
   * an empty table, so that it is not charged for starting or for clearing its table.
   */
  private static double peerMillis(List<String> peer, Job job, List<Position> positions)
      throws IOException {
    List<String> command = new ArrayList<>(peer);
    command.add(job == Job.SCORE ? "score" : "outcome");
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (PrintStream questions = new PrintStream(process.getOutputStream(), true, UTF_8);
        BufferedReader answers = process.inputReader(UTF_8)) {
      Mean millis = new Mean();
      for (Position position : positions) {
        questions.println(position.columns);
        String answer = answers.readLine();
        if (answer == null) {
          throw new IOException("The peer ended without an answer to " + position.columns);
        }
        String[] words = answer.split(" ");
        job.check(position, Integer.parseInt(words[0]));
        millis.add(Long.parseLong(words[1]) / 1e3);
      }
      return millis.value();
    }
  }

  private static void solveEmptyBoard() {
    Timings timings = new Timings();
    InProgress empty = new Position("", EMPTY, Mark.X, 1).state();
    boolean won = Scores.isWin(timings.time(() -> WithoutBook.solve(empty, false)));
    System.out.println((won ? "A win" : "No win") + " in " + timings);
  }

  private static void play(List<Position> positions) {
    Minimax bot = new Minimax(RULES);
    Timings timings = new Timings();
    Progress progress = new Progress("positions", positions.size());
    int kept = 0;
    int proved = 0;
    for (Position position : positions) {
      Analysis analysis = timings.time(() -> bot.analyze(position.board, position.turn));
      kept += keepsValue(position, analysis.move()) ? 1 : 0;
      proved += analysis.proved() ? 1 : 0;
      progress.advance(timings::toString);
    }
    System.out.printf("kept the value of %d and proved that of %d; %s%n", kept, proved, timings);
  }

  private static boolean keepsValue(Position position, Cell move) {
    Board after = position.board.place(move, position.turn);
    return position.score < 0
        || -sign(after, position.turn.opponent()) == Integer.signum(position.score);
  }

  private static int sign(Board board, Mark turn) {
    return switch (SOLVER.outcome(board, turn)) {
      case WIN -> 1;
      case DRAW -> 0;
      case LOSS -> -1;
    };
  }

  private static int exactScore(Position position) {
    int score = WithoutBook.solve(position.state(), true);
    int winnersMarks = (position.columns.length() + Scores.pliesOf(score) + 1) / 2;
    return Integer.signum(score) * (MOST_MARKS + 1 - winnersMarks);
  }
}
