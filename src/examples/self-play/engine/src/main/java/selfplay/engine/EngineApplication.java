package selfplay.engine;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import selfplay.common.CallerFilter;
import selfplay.common.Callers;
import selfplay.common.Database;
import selfplay.common.ProblemWriter;
import selfplay.common.Service;

/** Owns boards, validates moves and detects the end. */
@SpringBootApplication(proxyBeanMethods = false)
@Import({Callers.class, CallerFilter.class, Database.class, ProblemWriter.class})
public class EngineApplication {
  public static void main(String[] args) {
    Service.run(EngineApplication.class, args);
  }
}
