<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gridgames.selfplay</groupId>
    <artifactId>self-play</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>registry</artifactId>
  <description>Eureka, through which the other services find each other.</description>

  <properties>
    <start-class>selfplay.registry.RegistryApplication</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.gridgames.selfplay</groupId>
      <artifactId>common</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.cloud</groupId>
      <artifactId>spring-cloud-starter-netflix-eureka-server</artifactId>
    </dependency>
  </dependencies>
</project>
