server.port: ${self-play.gateway-port:8080}

self-play.oidc:
  client-id: self-play
  client-secret: ""
  audience: ${self-play.oidc.client-id}
  timeout: 10s

spring:
  application.name: gateway
  config.import: classpath:common.yaml
  cloud.gateway.server.webflux:
    httpclient:
      connect-timeout: 5000
      response-timeout: 30s
      websocket.proxy-ping: true # The feed's last ping must reach the watcher; see WatchController.
    default-filters:
      # Checked here. A service would take the gateway's origin for a foreign one.
      - RemoveRequestHeader=Origin
      # No service needs a caller's credentials, so none gets them.
      - RemoveRequestHeader=Authorization
      - RemoveRequestHeader=Cookie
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
