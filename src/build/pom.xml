<?xml version="1.0" encoding="UTF-8"?>
<!-- mvn -f src/build: fetches the jars that check-api and check-shrinker run. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.github.gridgames</groupId>
  <artifactId>build-tools</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
    </dependency>
    <dependency>
      <groupId>com.guardsquare</groupId>
      <artifactId>proguard-base</artifactId>
      <version>7.6.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.0</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>clean org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies</defaultGoal>
  </build>
</project>
