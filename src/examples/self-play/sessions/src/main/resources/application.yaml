server.port: ${self-play.sessions-port:8082}

spring:
  application.name: sessions
  config.import: classpath:common.yaml, classpath:database.yaml
  web.resources.cache.cachecontrol.no-cache: true

self-play:
  max-running: 256
  engine-timeout: 5s
  outage-limit: 60s
