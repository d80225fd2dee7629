<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.postrider</groupId>
    <artifactId>postrider</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>postrider-agent</artifactId>
  <description>Keeps Quartz in step with the schedules; its job inserts events.</description>

  <dependencies>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-model</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-schema</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-queue</artifactId>
    </dependency>
    <dependency>
      <groupId>org.quartz-scheduler</groupId>
      <artifactId>quartz</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-testing</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-config</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
