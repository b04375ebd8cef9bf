# Imported by all four services.
server:
  address: 127.0.0.1
  # Every change is stored before it is acknowledged, so there is nothing to wait for.
  shutdown: immediate

self-play.known-hosts: localhost,127.0.0.1,[::1],${eureka.instance.hostname},${self-play.hosts:}

spring:
  main.banner-mode: "off" # A banner would spoil JSON logs.
  cloud:
    # Keeps Spring Cloud from probing the network for a host name that nothing uses.
    inetutils.ignored-interfaces: [".*"]
    loadbalancer.cache.enabled: false # The Eureka client already holds a copy of the registry.

# Eureka's usual intervals are 30 s and more. These notice a restart within seconds.
eureka:
  instance:
    hostname: 127.0.0.1
    ip-address: 127.0.0.1
    # The random part tells apart the copies of a scaled container, which share name and port.
    instance-id: ${eureka.instance.hostname}:${spring.application.name}:${server.port}:${random.uuid}
    lease-renewal-interval-in-seconds: 2
    lease-expiration-duration-in-seconds: 8 # Eureka waits twice as long as it is told to.
  client:
    service-url.defaultZone: http://${self-play.registry-host:127.0.0.1}:${self-play.registry-port:8761}/eureka/
    # By default a registry that has left its address is awaited for three minutes.
    timeout: {connect-timeout: 5000, socket-timeout: 5000}
    registry-fetch-interval-seconds: 2
    disable-delta: true
    initial-instance-info-replication-interval-seconds: 2
    instance-info-replication-interval-seconds: 2
    heartbeat-executor-exponential-back-off-bound: 2
    cache-refresh-executor-exponential-back-off-bound: 2

logging.level.com.netflix: WARN # It reports every fetch of the registry.
