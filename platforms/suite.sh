# What the checks of other platforms share. They build with this machine's JDK and the other
# platform's native libraries, and run the tests in one JVM of that platform.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
source launcher/jdk.sh
find_jdk || exit

# build_for PLATFORM MAVEN_ARGUMENT...: builds into each module's target/PLATFORM, and sets $tests to
# the class path of the compiler's and the command line's tests, with JUnit's console.
build_for() {
  local folder=target/$1 junit
  local maven=(mvn -B -q -Dquick -DskipTests "-Dnative=$1" "-Dbuild.folder=$folder")
  shift
  JAVA_HOME=$jdk "${maven[@]}" "$@" package dependency:build-classpath \
    "-Dmdep.outputFile=$folder/libraries" || exit
  tests=$PWD/compiler/$folder/test-classes:$PWD/cli/$folder/test-classes:$PWD/cli/$folder/classes
  tests+=:$(<"cli/$folder/libraries")
  junit=${tests##*/junit-jupiter-api-}
  junit=junit-platform-console-standalone:${junit%%.jar*}
  JAVA_HOME=$jdk "${maven[@]}" -N dependency:copy "-Dartifact=org.junit.platform:$junit" \
    "-DoutputDirectory=$folder" || exit
  tests+=:$PWD/$folder/${junit/:/-}.jar
}

# run_tests 'ATest|BTest' JAVA_COMMAND...: runs those classes. The command names the class path.
run_tests() (
  local classes=$1
  shift
  cd compiler || exit
  "$@" --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -ea \
    org.junit.platform.console.ConsoleLauncher execute --select-package=dev.moire.internal \
    "--include-classname=.*[.]($classes)" --fail-if-no-tests --disable-banner --disable-ansi-colors \
    --details=testfeed
)
