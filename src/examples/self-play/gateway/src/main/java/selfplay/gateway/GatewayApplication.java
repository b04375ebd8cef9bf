package selfplay.gateway;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.gateway.config.HttpClientCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import selfplay.common.CallerFilter;
import selfplay.common.Callers;
import selfplay.common.Connections;
import selfplay.common.ProblemWriter;
import selfplay.common.Service;

/** The one entry for clients. Its routes are in application.yaml. */
@SpringBootApplication(proxyBeanMethods = false)
@Import({Callers.class, CallerFilter.class, ProblemWriter.class})
public class GatewayApplication {
  public static void main(String[] args) {
    Service.run(GatewayApplication.class, args);
  }

  @Bean
  HttpClientCustomizer freshAddresses() {
    return Connections::withFreshAddresses;
  }
}
