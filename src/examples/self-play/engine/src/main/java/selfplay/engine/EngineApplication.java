package selfplay.engine;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Import;
import selfplay.common.ProblemWriter;
import selfplay.common.Service;

/** Owns boards, validates moves and detects the end. */
@SpringBootApplication(proxyBeanMethods = false)
@Import(ProblemWriter.class)
public class EngineApplication {
  public static void main(String[] args) {
    Service.run(EngineApplication.class, args);
  }
}
