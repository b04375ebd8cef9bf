package selfplay.common;

import java.util.regex.Pattern;

/** The one rule for the ids of games and sessions. */
public final class Ids {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

  private Ids() {}

  /** Returns the id, or refuses the request. */
  public static String checked(String id) {
    if (!ID.matcher(id).matches()) {
      throw Problem.badRequest(
          "An id has 1 to 64 ASCII letters, digits, '-' or '_', unlike \"" + id + "\"");
    }
    return id;
  }
}
