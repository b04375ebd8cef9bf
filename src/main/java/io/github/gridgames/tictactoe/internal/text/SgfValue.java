package io.github.gridgames.tictactoe.internal.text;

import io.github.gridgames.internal.Text;
import io.github.gridgames.tictactoe.Mark;
import org.jspecify.annotations.Nullable;

/**
 * One value of an SGF property.
 *
 * @param name the property's name, in capitals
 * @param text what is between the brackets, unescaped
 * @param place where that begins, past any blanks
 */
public record SgfValue(String name, String text, Place place) {
  SgfValue(String name, String text) {
    this(name, text, Place.NOWHERE);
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

  /** The value as a point, a number or a keyword: blanks around those do not count. */
  String token() {
    return new Text(text, text.length()).withPlainBlanks().trim();
  }

  /** The one that counts of a property that may be repeated, but only with the same value. */
  SgfValue after(@Nullable SgfValue earlier) {
    if (earlier != null && !earlier.token().equals(token())) {
      throw place.refusal(name + " is given twice, with different values");
    }
    return this;
  }
}
