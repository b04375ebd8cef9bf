package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Mark;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One value of an SGF property.
 *
 * @param name the property's name, in capitals
 * @param source what stands between the brackets
 * @param place where that begins
 */
public record SgfValue(String name, String source, Place place) {
  // SGF's properties with one value: a text, a line of text, or something that cannot be joined.
  static final Set<String> TEXTS = names("C GC");
  static final Set<String> LINES = names("AN BR BT CP DT EV GN N ON OT PB PC PW RO RU SO US WR WT");
  static final Set<String> SINGLES =
      names(
          "AP B BL BM CA DM DO FF FG GB GM GW HA HO IT KM KO MN OB OW PL PM RE ST SZ TE TM UC V W WL");
  private static final Set<String> OF_TWO_PARTS = names("AP FG LB");
  static final Set<String> OF_THE_ROOT = names("AP CA FF GM ST SZ");

  private static Set<String> names(String list) {
    return Set.of(list.split(" "));
  }

  static SgfValue of(String name, String text) {
    return new SgfValue(name, text.replace("\\", "\\\\"), Place.NOWHERE);
  }

  /**
   * What to write between the brackets. Unlike the text, it tells a colon that divides the value
   * from one that does not. A backslash vanishes with a line break after it.
   */
  String escaped() {
    // The caller has decoded the text, and stores what we write as UTF-8.
    String chars = name.equals("CA") ? "UTF-8" : source;
    StringBuilder out = new StringBuilder(chars.length());
    boolean divided = false;
    for (int i = 0; i < chars.length(); i++) {
      boolean escaped = chars.charAt(i) == '\\';
      char c = chars.charAt(escaped ? ++i : i);
      if (c == '\r' || c == '\n') {
        i += chars.startsWith(c == '\r' ? "\n" : "\r", i + 1) ? 1 : 0;
        out.append(escaped ? "" : lineBreak());
      } else {
        boolean special = c == ']' || c == '\\' || (c == ':' && (escaped || divided));
        out.append(special ? "\\" : "").append(c);
        divided |= c == ':' && !escaped && OF_TWO_PARTS.contains(name);
      }
    }
    return out.toString();
  }

  private String lineBreak() {
    return LINES.contains(name) || SINGLES.contains(name) || name.equals("LB") ? " " : "\n";
  }

  static boolean isMove(String name) {
    return name.equals("B") || name.equals("W");
  }

  static String colorOf(Mark mark) {
    return mark == Mark.X ? "B" : "W";
  }

  static Mark markOf(String color) {
    return color.equals("B") ? Mark.X : Mark.O;
  }

  String text() {
    String escaped = escaped();
    return escaped.contains("\\") ? escaped.replaceAll("\\\\(.)", "$1") : escaped;
  }

  /** A comment that keeps the text of a value for which SGF has no place. */
  SgfValue asNote() {
    return of("C", name + ": " + text());
  }

  /** The value as a point, a number or a keyword: blanks around those do not count. */
  String token() {
    return Text.withPlainBlanks(text()).trim();
  }

  /** Who is next by this value alone: the opponent of a move, or whom PL names. */
  Optional<Mark> playerNext() {
    if (isMove(name)) {
      return Optional.of(markOf(name).opponent());
    }
    String color = name.equals("PL") ? token().toUpperCase(Locale.ROOT) : "";
    return isMove(color) ? Optional.of(markOf(color)) : Optional.empty();
  }

  IllegalArgumentException refusal(String reason) {
    return place.refusal(reason);
  }

  /** Returns this value, and refuses it if the property had another one earlier. */
  SgfValue agreeingWith(@Nullable SgfValue earlier) {
    if (earlier != null && !earlier.token().equals(token())) {
      throw refusal(name + " is given twice, with different values");
    }
    return this;
  }
}
