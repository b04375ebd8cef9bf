package selfplay.common;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;

/**
 * Keeps other web sites out. A browser carries their requests to any address, but it names the site
 * in Origin; and a site that points its own name at this machine leaves that name in Host.
 */
public final class Callers {
  private final List<String> hosts;

  Callers(@Value("${self-play.known-hosts}") String[] hosts) {
    this.hosts = List.of(hosts);
  }

  /** Why a request with these headers is refused, if it is. */
  public Optional<String> objection(@Nullable String host, @Nullable String origin) {
    // Any port will do, as a container's may be published under another.
    if (host != null && hosts.stream().noneMatch(withoutPort(host)::equalsIgnoreCase)) {
      return Optional.of("The host \"" + host + "\" is unknown here; see SELF_PLAY_HOSTS");
    }
    if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)) {
      return Optional.of("A page from \"" + origin + "\" may not call this service");
    }
    return Optional.empty();
  }

  private static String withoutPort(String host) {
    return host.replaceFirst(":[0-9]+$", "");
  }
}
