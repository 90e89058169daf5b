<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>fourghosts</groupId><artifactId>fourghosts</artifactId><version>1.0.0</version></parent>
  <artifactId>web</artifactId>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration><executable>npm</executable></configuration>
        <executions>
          <execution>
            <id>install</id>
            <phase>generate-resources</phase>
            <goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>ci --no-audit --no-fund --ignore-scripts --prefer-offline --loglevel=error</commandlineArgs></configuration>
          </execution>
          <execution>
            <id>bundle</id>
            <phase>generate-resources</phase>
            <goals><goal>exec</goal></goals>
            <configuration><commandlineArgs>run --silent build</commandlineArgs></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>lint</id>
                <phase>compile</phase>
                <goals><goal>exec</goal></goals>
                <configuration><commandlineArgs>run --silent lint</commandlineArgs></configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
