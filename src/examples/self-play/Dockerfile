# One service's image. The context is the root of the repository; see compose.yaml.
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml .
COPY src src
RUN --mount=type=cache,target=/root/.m2,sharing=locked \
    mvn -B -q -Dmaven.test.skip -Dmaven.javadoc.skip install && \
    mvn -B -q -Dmaven.test.skip -f src/examples/self-play --projects '!tests' package

FROM eclipse-temurin:17-jre
# For the health check.
RUN apt-get update && apt-get install -y --no-install-recommends curl && rm -r /var/lib/apt/lists/*
ARG SERVICE
WORKDIR /app
COPY --from=build /build/src/examples/self-play/$SERVICE/target/lib lib
COPY --from=build /build/src/examples/self-play/$SERVICE/target/$SERVICE.jar service.jar
USER 10001
ENTRYPOINT ["java", "-Xmx384m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", "service.jar"]
