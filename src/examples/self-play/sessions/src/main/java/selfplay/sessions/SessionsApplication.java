package selfplay.sessions;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import selfplay.common.CallerFilter;
import selfplay.common.Callers;
import selfplay.common.Database;
import selfplay.common.ProblemWriter;
import selfplay.common.Service;

/** Plays both sides, keeps the history, pushes it live and serves the page. */
@SpringBootApplication(proxyBeanMethods = false)
@Import({Callers.class, CallerFilter.class, Database.class, ProblemWriter.class})
public class SessionsApplication {
  public static void main(String[] args) {
    Service.run(SessionsApplication.class, args);
  }
}
