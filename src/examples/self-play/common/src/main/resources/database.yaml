# Imported by the engine and the session service.
spring:
  datasource:
    # By default H2 writes a commit up to 500 ms late, and a killed process loses it.
    url: jdbc:h2:file:${self-play.data:./data}/${spring.application.name};WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE
    hikari:
      connection-timeout: 5000
      validation-timeout: 1000 # Spent on each pooled connection to a database that has moved.
      # In seconds. The query's time-out only asks PostgreSQL to stop, which a silent one never does.
      data-source-properties.socketTimeout: 15
  jdbc.template.query-timeout: 10s
  flyway:
    # Both services may share one schema: each has its own history, and accepts the other's tables.
    table: ${spring.application.name}_migrations
    baseline-on-migrate: true
    baseline-version: 0
