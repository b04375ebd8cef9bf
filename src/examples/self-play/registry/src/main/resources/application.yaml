server.port: ${self-play.registry-port:8761}

spring:
  application.name: registry
  config.import: classpath:common.yaml

eureka:
  client:
    register-with-eureka: false
    fetch-registry: false
  server:
    # On one machine, missing heartbeats mean a dead service and never a split network.
    enable-self-preservation: false
    eviction-interval-timer-in-ms: 2000
    use-read-only-response-cache: false
