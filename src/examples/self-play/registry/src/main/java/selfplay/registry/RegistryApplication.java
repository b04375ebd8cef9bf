package selfplay.registry;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.cloud.netflix.eureka.server.EnableEurekaServer;
import org.springframework.context.annotation.Import;
import selfplay.common.Callers;
import selfplay.common.Service;

/** Eureka, through which the other services find each other. */
@SpringBootApplication(proxyBeanMethods = false)
@EnableEurekaServer
@Import(Callers.class)
public class RegistryApplication {
  public static void main(String[] args) {
    Service.run(RegistryApplication.class, args);
  }
}
