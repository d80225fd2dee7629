<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.postrider</groupId>
    <artifactId>postrider</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>postrider-delivery-testkit</artifactId>
  <description>The contract that every delivery plugin must pass, and a stand-in for the processor.</description>

  <dependencies>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-delivery-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>compile</scope>
    </dependency>
  </dependencies>
</project>
