<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>lightsout</groupId>
  <artifactId>lightsout</artifactId>
  <version>7.0.0</version>
  <name>Lights Out</name>
  <description>Lights Out for a terminal, with the shortest solution of every board up to 20 by 20.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <!-- A fixed time in the jar, so that two builds of one commit give the same bytes. -->
    <project.build.outputTimestamp>2027-01-02T00:00:00Z</project.build.outputTimestamp>
    <excludedGroups>exhaustive</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>lightsout</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <arg>-Xlint:all</arg>
            <arg>-Werror</arg>
            <!-- Concatenation by invokedynamic would cost more start-up time than all the rest. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <archive>
            <!-- Starts sooner. -->
            <compress>false</compress>
            <addMavenDescriptor>false</addMavenDescriptor>
            <manifest>
              <mainClass>lightsout.Main</mainClass>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <systemPropertyVariables>
            <pomVersion>${project.version}</pomVersion>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <lineEndings>UNIX</lineEndings>
          <java>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-checkstyle-plugin</artifactId>
        <version>3.6.0</version>
        <dependencies>
          <dependency>
            <groupId>com.puppycrawl.tools</groupId>
            <artifactId>checkstyle</artifactId>
            <version>12.3.1</version>
          </dependency>
        </dependencies>
        <configuration>
          <includeTestSourceDirectory>true</includeTestSourceDirectory>
          <consoleOutput>true</consoleOutput>
          <checkstyleRules>
            <module name="Checker">
              <module name="LineLength">
                <property name="max" value="120"/>
              </module>
              <module name="RegexpSingleline">
                <property name="format" value="[^\x20-\x7E]"/>
                <property name="message" value="Use an escape: the report's listing takes only ASCII."/>
              </module>
              <module name="TreeWalker">
                <!-- 30 lines between the braces. -->
                <module name="MethodLength">
                  <property name="max" value="32"/>
                </module>
                <module name="MissingJavadocMethod">
                  <property name="scope" value="private"/>
                  <property name="allowedAnnotations" value=""/>
                </module>
                <module name="MissingJavadocType">
                  <property name="scope" value="private"/>
                </module>
                <!-- Fields are private, and a class of static methods cannot be made. -->
                <module name="VisibilityModifier">
                  <property name="ignoreAnnotationCanonicalNames" value=""/>
                </module>
                <module name="HideUtilityClassConstructor"/>
                <module name="AvoidStarImport"/>
                <module name="EmptyCatchBlock"/>
                <module name="EqualsHashCode"/>
                <module name="FallThrough"/>
                <module name="NeedBraces"/>
                <module name="SimplifyBooleanExpression"/>
                <module name="StringLiteralEquality"/>
                <module name="UnusedImports"/>
                <module name="UnusedLocalVariable"/>
              </module>
            </module>
          </checkstyleRules>
        </configuration>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <!-- Bound to no phase: mutation testing runs only on request. -->
      <plugin>
        <groupId>org.pitest</groupId>
        <artifactId>pitest-maven</artifactId>
        <version>1.30.2</version>
        <dependencies>
          <dependency>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-junit5-plugin</artifactId>
            <version>1.2.3</version>
          </dependency>
        </dependencies>
        <configuration>
          <excludedTestClasses>
            <param>*IT</param>
            <param>*NoRecursionTest</param>
          </excludedTestClasses>
          <threads>2</threads>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
