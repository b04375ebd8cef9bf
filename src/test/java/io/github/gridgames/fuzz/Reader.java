package io.github.gridgames.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gridgames.Budget;
import io.github.gridgames.UnreadableText;
import io.github.gridgames.minesweeper.Layout;
import io.github.gridgames.minesweeper.MinesweeperNotation;
import io.github.gridgames.minesweeper.PlayerView;
import io.github.gridgames.support.Codes;
import io.github.gridgames.tictactoe.Board;
import io.github.gridgames.tictactoe.Game;
import io.github.gridgames.tictactoe.GameNode;
import io.github.gridgames.tictactoe.GameNotation;
import io.github.gridgames.tictactoe.GameState;
import io.github.gridgames.tictactoe.Gravity;
import io.github.gridgames.tictactoe.InProgress;
import io.github.gridgames.tictactoe.KInARow;
import io.github.gridgames.tictactoe.Renju;
import io.github.gridgames.tictactoe.WinStrategy;
import io.github.gridgames.tictactoe.bot.Minimax;
import io.github.gridgames.tictactoe.bot.TrainedEvaluator;
import io.github.gridgames.tictactoe.variant.Connect6;
import io.github.gridgames.tictactoe.variant.Pente;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * Every reader of outside input. Each must refuse in the documented way, or give what round-trips.
 */
enum Reader {
  BOARD(
      "XO./.X./..O",
      "  a b\n2 X .\n1 . O",
      " |1|2\na|X| \nb| |O",
      "['XO ', ' X ']",
      "XO /   /\r\n  O",
      "-----\n| X   |\n|   O |\n-----",
      " X | O \n---+---\n   | X ",
      "+-+-+\n|X|-|\n|-|-|\n+-+-+") {
    @Override
    void read(byte[] input) {
      roundTrip(() -> Board.parse(text(input)), Board::toString, Board::parse);
      roundTrip(
          () -> Board.parse(text(input), 2, 3), Board::toString, drawn -> Board.parse(drawn, 2, 3));
    }
  },
  MOVES("1. h8 i9, 2) aa7g10.") {
    @Override
    void read(byte[] input) {
      Board board = new Board(15, 30);
      roundTrip(
          () -> GameNotation.readMoves(text(input), board),
          moves -> GameNotation.writeMoves(moves, board),
          moves -> GameNotation.readMoves(moves, board));
    }
  },
  GAME_OF_MOVES("1. 44 2. -- 5, 3", "d1 d2 -- e1 1/2-1/2") {
    @Override
    void read(byte[] input) {
      Function<String, Game> read =
          moves -> GameNotation.fromMoves(moves, new Board(3, 7), new Gravity(new KInARow(3)));
      roundTrip(() -> read.apply(text(input)), GameNotation::toMoves, read);
    }
  },
  PENTE("1. K10 J9 2. T19 H10 0-1", "k10 i9 j10") {
    @Override
    void read(byte[] input) {
      Function<String, Game> read =
          moves -> GameNotation.fromMoves(moves, new Board(19), new Pente());
      roundTrip(() -> read.apply(text(input)), GameNotation::toMoves, read);
    }
  },
  GAME(
      "grid-games tictactoe 3 size 3x3 rules misere vanishing 1 k-in-a-row 2 first X moves a1 c3 b1 a1 result in-progress",
      "grid-games tictactoe 3 size 2x6 rules renju first O start XXX.XX/OOX.OO moves d1 -- -- result draw-by-agreement",
      "grid-games tictactoe 1 size 3x3 rules three-in-a-row first X moves a3 b2 b3 c1 c3 result X-won",
      "grid-games tictactoe 1 size 2x4 rules misere k-in-a-row 3 first O start XX../...O moves a1 result in-progress",
      "grid-games tictactoe 2 size 6x7 rules gravity renju first X moves d1 d2 result O-won-on-time",
      "grid-games tictactoe 1 size 1x2 rules own first X moves b1 a1 result draw") {
    @Override
    void read(byte[] input) {
      WinStrategy own = board -> Optional.empty();
      roundTrip(() -> GameNotation.read(text(input)), GameNotation::write, GameNotation::read);
      roundTrip(
          () -> GameNotation.read(text(input), own),
          GameNotation::write,
          saved -> GameNotation.read(saved, own));
    }
  },
  SGF(
      "(;GM[4]SZ[9:7]RE[W+R]C[a\\]b]AB[aa:ab]AW[cc]PL[W];W[dd](;B[ee];)(;B[ff])) (;B[hh])",
      "(;SZ[7]AB[cd][ed][dc][de];B[dd])",
      "(;GM[1]KM[0]CA[gb2312]AP[a\\:b:1]B[hh]W[]C[a\\\r\nb\r\n]C[]B[tt](W[aa]LB[aa:b:c]))") {
    @Override
    void read(byte[] input) {
      readSgf(text(input), new Renju());
    }
  },
  CONNECT6_SGF(
      "(;FF[4]PB[A\nB];B[j10];W[i9k9]C[a]C[b];B[j11][j12])",
      "(;GM[511]RE[B+R];B[JJ];W[IK]W[KK](;PL[B]RE[0])(;SZ[19]))",
      "(;SZ[7:2]AB[aa:ea]AW[ab:db];B[f2g1])") {
    @Override
    void read(byte[] input) {
      readSgf(text(input), new Connect6());
    }
  },
  PSQ("Piskvorky 9x7, 5:4, 0\r\n5,4,120\r\n6, 4\r\n5,5,0\r\na.zip\r\n-1\r\n2,Renju") {
    @Override
    void read(byte[] input) {
      roundTrip(
          () -> GameNotation.fromPsq(text(input), new KInARow(3)),
          GameNotation::toPsq,
          psq -> GameNotation.fromPsq(psq, new KInARow(3)));
    }
  },
  LAYOUT("   / * /   ", "S.*\r\n. * .", "hex 2x3 with 1 hole\nS#*\n...") {
    @Override
    void read(byte[] input) {
      roundTrip(() -> Layout.parse(text(input)), Layout::toString, Layout::parse);
    }
  },
  VIEW("01F/\n01.", "? ? 1\n? F 1", "torus 2x3 with 1 hole\n#1x\n!*.") {
    @Override
    void read(byte[] input) {
      roundTrip(
          () -> PlayerView.parse(text(input), 0),
          PlayerView::toString,
          view -> PlayerView.parse(view, 0));
    }
  },
  MINESWEEPER(
      "grid-games minesweeper 4 grid rectangle 2x4 mines 2 placer no-guess grade two-numbers seed -7 lives 2 undos 3 map S.*./...* moves r0,0@5 result in-progress",
      "grid-games minesweeper 4 grid rectangle 1x3 mines 1 placer lucky seed 1 map .S* moves r0,1 result in-progress",
      "grid-games minesweeper 3 grid rectangle 2x4 mines 2 placer random opening seed -7 lives 2 map S.*./...* moves r0,0@5 r0,2@9 c0,1 result in-progress",
      "grid-games minesweeper 3 grid rectangle 1x3 mines 1 placer own moving map .S* moves r0,1 r0,0 result won",
      "grid-games minesweeper 1 grid hex 2x4 mines 2 placer map S.*./#..* moves r0,0 f1,2 c0,1 result lost",
      "grid-games minesweeper 2 grid rectangle 2x4 mines 2 placer map S.*./...* moves r0,0 c0,1@350 f1,2@1200 c0,1 result lost",
      "grid-games minesweeper 1 grid torus 1x5 mines 1 given map S...* moves r0,2 result won",
      "grid-games minesweeper 1 grid custom 1x4 links 2:2 2:-2 mines 1 given map ...* moves r0,0 result in-progress") {
    @Override
    void read(byte[] input) {
      roundTrip(
          () -> MinesweeperNotation.read(text(input)),
          MinesweeperNotation::write,
          MinesweeperNotation::read);
    }
  },
  CODE(
      MinesweeperNotation.toCode(Layout.parse("S.*/.*.")),
      "\3\1\4\2\1\4\2\1\3\1\0\10\0",
      "\2\2\3\2\0\0\60\2") {
    @Override
    void read(byte[] input) {
      // No fuzzer guesses a checksum, so the input is tried as a payload too.
      for (String code : List.of(text(input), Codes.around(input))) {
        roundTrip(
            () -> MinesweeperNotation.fromCode(code),
            MinesweeperNotation::toCode,
            MinesweeperNotation::fromCode);
      }
    }
  },
  GAME_ID(
      "sgtpuzzles:mines:5x2%3A1%2C0%2Cu094",
      "9x9:4,4,m00b7d48a3e0231c419200", "mines.html#4n2a:u2010", "3x2:0,1,24") {
    @Override
    void read(byte[] input) {
      roundTrip(
          () -> MinesweeperNotation.fromGameId(text(input)),
          MinesweeperNotation::toGameId,
          MinesweeperNotation::fromGameId);
    }
  },
  MINE("4x3x2\n01FH\n012H\n001H\n", "3x2x2\r\n1Mh\r\n?m2\r\nVersion 1") {
    @Override
    void read(byte[] input) {
      roundTrip(
          () -> MinesweeperNotation.fromMine(text(input)),
          MinesweeperNotation::toMine,
          MinesweeperNotation::fromMine);
    }
  },
  MBF("\3\2\0\2\2\0\0\1") {
    @Override
    void read(byte[] input) {
      Layout layout;
      try {
        layout = MinesweeperNotation.fromMbf(input);
      } catch (IllegalArgumentException documented) {
        assertThat(documented).isExactlyInstanceOf(IllegalArgumentException.class);
        return;
      }
      assertThat(MinesweeperNotation.fromMbf(MinesweeperNotation.toMbf(layout))).isEqualTo(layout);
    }
  },
  EVALUATOR {
    @Override
    List<byte[]> seeds() {
      return List.of(SmallGame.EVALUATOR);
    }

    @Override
    void read(byte[] input) {
      readEvaluator(input);
      readEvaluator(withRepairedChecksum(input));
    }
  };

  /** A class of its own, so that only the evaluator's reader waits for the training. */
  private static final class SmallGame {
    static final GameState START = new Game(new KInARow(3)).state();
    static final byte[] EVALUATOR =
        TrainedEvaluator.train(START, Budget.ofSteps(100_000), 1).toBytes();
  }

  private final List<String> seeds;

  Reader(String... seeds) {
    this.seeds = List.of(seeds);
  }

  abstract void read(byte[] input);

  /** Good inputs to start from. */
  List<byte[]> seeds() {
    return seeds.stream().map(seed -> seed.getBytes(StandardCharsets.UTF_8)).toList();
  }

  private static String text(byte[] input) {
    return new String(input, StandardCharsets.UTF_8);
  }

  /** No fuzzer guesses the CRC-32 that ends a stored evaluator. */
  private static byte[] withRepairedChecksum(byte[] input) {
    int end = Math.max(0, input.length - Integer.BYTES);
    CRC32 sum = new CRC32();
    sum.update(input, 0, end);
    return ByteBuffer.allocate(end + Integer.BYTES)
        .put(input, 0, end)
        .putInt((int) sum.getValue())
        .array();
  }

  private static void readEvaluator(byte[] input) {
    TrainedEvaluator evaluator;
    try {
      evaluator = TrainedEvaluator.fromBytes(input, SmallGame.START);
    } catch (IllegalArgumentException documented) {
      assertThat(documented)
          .isExactlyInstanceOf(IllegalArgumentException.class)
          .hasMessageMatching("(These bytes are no evaluator|The evaluator).*");
      return;
    }
    assertThat(TrainedEvaluator.fromBytes(evaluator.toBytes(), SmallGame.START))
        .isEqualTo(evaluator);
    Game game = new Game(SmallGame.START.rules());
    Minimax bot = new Minimax(game.rules(), Budget.ofSteps(100)).with(evaluator);
    while (game.state() instanceof InProgress state) {
      assertThat(evaluator.evaluate(state)).isFinite();
      game.play(bot.choose(state));
    }
  }

  private static void readSgf(String text, WinStrategy rules) {
    roundTrip(
        () -> GameNode.fromSgf(text, rules),
        roots -> roots.stream().map(GameNode::toSgf).collect(Collectors.joining()),
        sgf -> GameNode.fromSgf(sgf, rules));
    roundTrip(
        () -> GameNotation.fromSgf(text, rules),
        games -> games.stream().map(GameNotation::toSgf).collect(Collectors.joining()),
        sgf -> GameNotation.fromSgf(sgf, rules));
  }

  private static <T> void roundTrip(
      Supplier<T> read, Function<T, String> write, Function<String, T> readAgain) {
    T value;
    try {
      value = read.get();
    } catch (UnreadableText documented) {
      assertThat(Math.min(documented.line(), documented.column())).isPositive();
      return;
    }
    String written = write.apply(value);
    assertThat(write.apply(readAgain.apply(written))).isEqualTo(written);
  }
}
