package selfplay.registry;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;
import selfplay.common.Callers;
import selfplay.common.ProblemJson;

/** Asks {@link Callers} about every request. Eureka runs on servlets, unlike the other services. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class CallerServletFilter extends OncePerRequestFilter {
  private final Callers callers;

  CallerServletFilter(Callers callers) {
    this.callers = callers;
  }

  @Override
  protected void doFilterInternal(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    Optional<String> cause =
        callers.objection(request.getHeader("Host"), request.getHeader("Origin"));
    if (cause.isEmpty()) {
      chain.doFilter(request, response);
      return;
    }
    response.setStatus(HttpStatus.FORBIDDEN.value());
    response.setContentType(MediaType.APPLICATION_PROBLEM_JSON_VALUE);
    response
        .getOutputStream()
        .write(ProblemJson.write(HttpStatus.FORBIDDEN, cause.get(), request.getRequestURI()));
  }
}
