server.port: ${self-play.gateway-port:8080}

spring:
  application.name: gateway
  config.import: classpath:common.yaml
  cloud.gateway.server.webflux:
    httpclient:
      connect-timeout: 5000
      response-timeout: 30s
      websocket.proxy-ping: true # The feed's last ping must reach the watcher; see WatchController.
    routes:
      - id: engine
        uri: lb://engine
        predicates:
          - Path=/games/**
      - id: sessions
        uri: lb://sessions
        order: 1
        predicates:
          - Path=/**
