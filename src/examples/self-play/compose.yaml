name: self-play

x-build: &build
  context: ../../..
  dockerfile: src/examples/self-play/Dockerfile

x-network: &network
  SERVER_ADDRESS: 0.0.0.0
  SELF_PLAY_REGISTRY_HOST: registry

x-database: &database
  SPRING_DATASOURCE_URL: jdbc:postgresql://database/postgres
  SPRING_DATASOURCE_USERNAME: postgres
  SPRING_DATASOURCE_PASSWORD: &password ${SELF_PLAY_DATABASE_PASSWORD:-self-play}

x-service: &service
  restart: on-failure
  healthcheck:
    # A 404 has been to the database and back, and a 401 comes from a working login.
    test: curl -s -o /dev/null -w '%{http_code}' "$$HEALTH_URL" | grep -q '^[24]'
    interval: 5s
    start_period: 3m

services:
  database:
    image: postgres:17
    user: postgres
    restart: on-failure
    environment:
      POSTGRES_PASSWORD: *password
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1
      interval: 5s
      start_period: 1m

  registry:
    <<: *service
    build: {<<: *build, args: {SERVICE: registry}}
    environment:
      <<: *network
      EUREKA_INSTANCE_HOSTNAME: registry
      HEALTH_URL: http://127.0.0.1:8761/eureka/apps

  engine:
    <<: *service
    build: {<<: *build, args: {SERVICE: engine}}
    environment:
      <<: [*network, *database]
      EUREKA_INSTANCE_HOSTNAME: engine
      HEALTH_URL: http://127.0.0.1:8081/games/health
    depends_on: &storage
      database: {condition: service_healthy}
      registry: {condition: service_healthy}

  sessions:
    <<: *service
    build: {<<: *build, args: {SERVICE: sessions}}
    environment:
      <<: [*network, *database]
      EUREKA_INSTANCE_HOSTNAME: sessions
      HEALTH_URL: http://127.0.0.1:8082/sessions/health
    depends_on: *storage

  gateway:
    <<: *service
    build: {<<: *build, args: {SERVICE: gateway}}
    environment:
      <<: *network
      EUREKA_INSTANCE_HOSTNAME: gateway
      HEALTH_URL: http://127.0.0.1:8080/bots
      # Passed on if you have set them.
      SELF_PLAY_HOSTS:
      SELF_PLAY_OIDC_ISSUER:
      SELF_PLAY_OIDC_CLIENT_ID:
      SELF_PLAY_OIDC_CLIENT_SECRET:
      SELF_PLAY_OIDC_AUDIENCE:
    ports:
      - 127.0.0.1:${SELF_PLAY_GATEWAY_PORT:-8080}:8080
    depends_on:
      engine: {condition: service_healthy}
      sessions: {condition: service_healthy}

volumes:
  games:
