<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mapwright</groupId>
    <artifactId>mapwright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mapwright-bench</artifactId>
  <packaging>pom</packaging>
  <description>Times Mapwright beside textbook MapReduce, Spark and DuckDB.</description>

  <modules>
    <module>../runtime</module>
    <module>harness</module>
    <module>micro</module>
    <module>spark</module>
  </modules>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>compile</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/class-path</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
