<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.postrider</groupId>
    <artifactId>postrider</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>postrider-model</artifactId>
  <description>Definitions, recurrences, calendars and placeholders. Pure: no I/O and no clock of its own.</description>

  <dependencies>
    <dependency>
      <groupId>de.focus-shift</groupId>
      <artifactId>jollyday-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.focus-shift</groupId>
      <artifactId>jollyday-jackson</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.postrider</groupId>
      <artifactId>postrider-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
