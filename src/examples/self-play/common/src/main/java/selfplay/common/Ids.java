package selfplay.common;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.util.UriUtils;

/** The one rule for the ids of games and sessions. */
public final class Ids {
  private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

  private Ids() {}

  /** The path's second segment, whole: a path variable would take "a;b" for "a". */
  public static String inPath(ServerHttpRequest request) {
    String segment = request.getPath().value().split("/", -1)[2];
    return checked(UriUtils.decode(segment, StandardCharsets.UTF_8));
  }

  /** Returns the id, or refuses the request. */
  public static String checked(String id) {
    if (!ID.matcher(id).matches()) {
      throw Problem.badRequest(
          "An id has 1 to 64 ASCII letters, digits, '-' or '_', unlike \"" + id + "\"");
    }
    return id;
  }
}
