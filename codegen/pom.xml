<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mapwright</groupId>
    <artifactId>mapwright</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>mapwright-codegen</artifactId>
  <description>Plans Hadoop jobs and writes their Java sources.</description>

  <dependencies>
    <dependency>
      <groupId>dev.mapwright</groupId>
      <artifactId>mapwright-dsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.mapwright</groupId>
      <artifactId>mapwright-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.jimfs</groupId>
      <artifactId>jimfs</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
      <!-- A generated project gets its own copy of the runtime's sources, and of the dependencies that they need. -->
      <resource>
        <directory>../runtime/src/main/java</directory>
        <targetPath>dev/mapwright/codegen/project/sources</targetPath>
      </resource>
      <resource>
        <directory>../runtime</directory>
        <includes>
          <include>pom.xml</include>
        </includes>
        <targetPath>dev/mapwright/codegen/project/runtime</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <!-- The template's own ${...} are for the generated project's build. -->
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>@</delimiter>
          </delimiters>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
