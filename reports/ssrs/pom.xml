<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.postrider</groupId>
    <artifactId>postrider</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>postrider-reports-ssrs</artifactId>
  <description>Has a remaining SSRS render reports.</description>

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
      <groupId>jakarta.mail</groupId>
      <artifactId>jakarta.mail-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.eclipse.angus</groupId>
      <artifactId>angus-mail</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
