server.port: ${self-play.engine-port:8081}

spring:
  application.name: engine
  config.import: classpath:common.yaml, classpath:database.yaml
