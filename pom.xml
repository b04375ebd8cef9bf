<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.gridgames</groupId>
  <artifactId>grid-games</artifactId>
  <version>1.0.0</version>

  <name>Grid Games</name>
  <description>Rules, bots and solvers for tic-tac-toe, gomoku, renju, Connect Four and Minesweeper.</description>
  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>
  <url>${owner.repository}</url>
  <scm>
    <url>${owner.repository}</url>
    <connection>scm:git:${owner.repository}.git</connection>
    <developerConnection>scm:git:${owner.repository}.git</developerConnection>
  </scm>
  <developers>
    <developer>
      <name>${owner.name}</name>
      <email>${owner.email}</email>
    </developer>
  </developers>

  <properties>
    <!-- For whoever publishes to fill in. The release profile refuses to run until then. -->
    <owner.repository>UNSET</owner.repository>
    <owner.name>UNSET</owner.name>
    <owner.email>UNSET</owner.email>

    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <errorprone.version>2.42.0</errorprone.version>
    <jline.version>4.6.0</jline.version>

    <!-- A profile that runs a program compiles that in place of the tests. -->
    <test.sources>src/test/java</test.sources>
    <!-- Lincheck rewrites the JDK's classes, so its tests run alone. Matches and full heaps take long. CI runs both. -->
    <excludedGroups>lincheck,slow</excludedGroups>
    <!-- Short tests spend more on the optimizing compiler than it saves them. -->
    <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <!-- Annotations for compilers, IDEs and Jackson. Users need none, at compile time or at run time. -->
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_annotations</artifactId>
      <version>${errorprone.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <version>2.21</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>3.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.21.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>3.1.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>

    <!-- For the console example, which is compiled with the tests. -->
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>${jline.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <useModulePath>false</useModulePath>
              <compileSourceRoots>
                <root>${project.basedir}/${test.sources}</root>
                <root>${project.basedir}/src/examples/console</root>
                <root>${project.basedir}/src/examples/gomocup</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <useModulePath>false</useModulePath>
          <forkCount>2</forkCount>
          <systemPropertyVariables>
            <java.util.logging.config.file>src/test/resources/logging.properties</java.util.logging.config.file>
            <slf4j.internal.verbosity>ERROR</slf4j.internal.verbosity>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
        <executions>
          <execution>
            <id>testkit</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <classifier>testkit</classifier>
              <includes>io/github/gridgames/testkit/**</includes>
              <archive>
                <manifestEntries>
                  <Automatic-Module-Name>io.github.gridgames.testkit</Automatic-Module-Name>
                </manifestEntries>
              </archive>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
          <execution>
            <id>testkit</id>
            <goals>
              <goal>test-jar-no-fork</goal>
            </goals>
            <configuration>
              <classifier>testkit-sources</classifier>
              <includes>io/github/gridgames/testkit/**</includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <version>3.12.0</version>
        <configuration>
          <!-- Found without JAVA_HOME, which many machines leave unset. -->
          <javadocExecutable>${java.home}/bin</javadocExecutable>
          <doclint>all</doclint>
          <failOnWarnings>true</failOnWarnings>
          <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
          <notimestamp>true</notimestamp>
          <quiet>true</quiet>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <classpathScope>test</classpathScope>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -q -Pconsole: plays in the terminal. -->
    <profile>
      <id>console</id>
      <properties>
        <test.sources>src/examples/console</test.sources>
        <exec.mainClass>io.github.gridgames.console.Main</exec.mainClass>
      </properties>
      <build>
        <defaultGoal>test-compile exec:java</defaultGoal>
        <directory>target/console</directory>
      </build>
    </profile>

    <!-- mvn -q -Pgomocup: builds the library and its Gomocup engine into one jar. -->
    <profile>
      <id>gomocup</id>
      <build>
        <defaultGoal>compile jar:jar</defaultGoal>
        <directory>target/gomocup</directory>
        <finalName>pbrain-gridgames</finalName>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/main/java</root>
                <root>${project.basedir}/src/examples/gomocup</root>
              </compileSourceRoots>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <archive>
                <manifest>
                  <mainClass>io.github.gridgames.gomocup.Main</mainClass>
                </manifest>
              </archive>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Pbench -Dbench="NAME ARGUMENTS": see docs/performance.md. -->
    <profile>
      <id>bench</id>
      <properties>
        <bench>help</bench>
        <bench.heap>512m</bench.heap>
        <test.sources>src/bench/java</test.sources>
        <maven.compiler.proc>full</maven.compiler.proc>
        <exec.args>-Xmx${bench.heap} -classpath %classpath io.github.gridgames.bench.Bench ${bench}</exec.args>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-generator-annprocess</artifactId>
          <version>1.37</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.googlecode.aima-java</groupId>
          <artifactId>aima-core</artifactId>
          <version>3.0.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
        <directory>target/bench</directory>
        <plugins>
          <!-- The benchmarks also play the games that the tests wrote as a user would. -->
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compileSourceRoots combine.children="append">
                    <root>${project.basedir}/src/test/java/io/github/gridgames/support</root>
                  </compileSourceRoots>
                  <testIncludes>
                    <include>io/**/*.java</include>
                    <include>OwnGames.java</include>
                  </testIncludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -q -Pfuzz: Jazzer on every reader, for five minutes each. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.seconds>300</fuzz.seconds>
        <fuzz.readers>.*</fuzz.readers>
        <exec.args>-classpath %classpath io.github.gridgames.fuzz.Fuzz ${fuzz.seconds} ${fuzz.readers}</exec.args>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
      </build>
    </profile>

    <!-- mvn -Pmutation: PIT on the rules of both games, or on other packages. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutation.packages>tictactoe|minesweeper</mutation.packages>
        <mutationThreshold>95</mutationThreshold>
      </properties>
      <build>
        <defaultGoal>test-compile pitest:mutationCoverage</defaultGoal>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <configuration>
              <targetClasses>~io.github.gridgames.(${mutation.packages}).([A-Z]|internal).*</targetClasses>
              <targetTests>~io.github.gridgames.((${mutation.packages}).([A-Z]|internal)|json.JsonTest).*</targetTests>
              <!-- Whole matches take seconds for each mutant, and kill it only by chance. -->
              <excludedGroups>slow,lincheck</excludedGroups>
              <threads>2</threads>
              <timeoutConstant>2000</timeoutConstant>
              <!-- Shrinking a failure takes long enough to pass for a hang, which costs a new JVM. -->
              <jvmArgs>-Xmx1g,-XX:+UseSerialGC,-Djqwik.shrinking.default=OFF</jvmArgs>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Prelease deploy: see docs/releasing.md. -->
    <profile>
      <id>release</id>
      <properties>
        <owner>${owner.repository} ${owner.name} ${owner.email}</owner>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <version>3.7.0</version>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireReleaseVersion/>
                    <requireProperty>
                      <property>owner</property>
                      <regex>https://\S+ (?!UNSET).+ \S+@\S+</regex>
                      <regexMessage>Fill in the owner's repository, name and email: see docs/releasing.md.</regexMessage>
                    </requireProperty>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <extensions>true</extensions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -Plint: Checkstyle on all code; javac's lint, Error Prone, NullAway and Android's API
         on the library. -->
    <profile>
      <id>lint</id>
      <build>
        <defaultGoal>checkstyle:check compile animal-sniffer:check</defaultGoal>
        <directory>target/lint</directory>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>animal-sniffer-maven-plugin</artifactId>
            <version>1.28</version>
            <configuration>
              <signature>
                <groupId>com.toasttab.android</groupId>
                <artifactId>gummy-bears-api-26</artifactId>
                <version>0.12.0</version>
              </signature>
              <!-- Android's dexer rewrites records, and the methods that Optional gained after Java 8. -->
              <ignores>
                <ignore>java.lang.Record</ignore>
                <ignore>java.util.Optional*</ignore>
              </ignores>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <version>3.6.0</version>
            <configuration>
              <configLocation>src/build/checkstyle.xml</configLocation>
              <sourceDirectories>
                <directory>${project.basedir}/src</directory>
              </sourceDirectories>
              <!-- Checkstyle cannot parse a module declaration. -->
              <excludes>**/module-info.java,**/target/**</excludes>
              <includeResources>false</includeResources>
              <includeTestResources>false</includeTestResources>
            </configuration>
            <dependencies>
              <dependency>
                <groupId>com.puppycrawl.tools</groupId>
                <artifactId>checkstyle</artifactId>
                <version>12.3.1</version>
              </dependency>
            </dependencies>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <!-- .mvn/jvm.config opens javac to Error Prone. -->
              <compilerArgs>
                <arg>-Xlint:all</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.gridgames</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </plugin>
          <!-- spotless:check, or spotless:apply to rewrite. The formatter fails on JDK 25. -->
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>3.11.0</version>
            <configuration>
              <java>
                <includes>
                  <include>src/**/*.java</include>
                </includes>
                <excludes>
                  <exclude>**/target/**</exclude>
                </excludes>
                <googleJavaFormat>
                  <version>1.28.0</version>
                </googleJavaFormat>
              </java>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
