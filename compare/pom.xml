<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.postrider</groupId>
    <artifactId>postrider</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>postrider-compare</artifactId>
  <description>Compares the data of imported subscriptions with the old server's.</description>

  <dependencies>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-reports-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-reports-output</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-reports-runner</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-reports-ssrs</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
    </dependency>
  </dependencies>
</project>
