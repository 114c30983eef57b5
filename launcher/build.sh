# Builds the checkout with Maven when its sources have changed.
#
# Maven works in each module's target/launcher, apart from `mvn verify`. The jars of each build are
# then copied to a new folder and never changed, so a running Moire is not disturbed and the
# folder's name identifies them. target/launcher/PRODUCT names the current folder, and its date is
# the start of that build.

# ensure_built ROOT JDK cli|gui: sets $build to the folder of a current build, and $classpath.
ensure_built() {
  local root=$1 java_home=$2 product=$3
  local work=$root/target/launcher modules=(grammar imaging compiler shaders filters jobs cli)
  [[ $product == gui ]] && modules+=(gui)
  is_current && return
  if [[ $root == *:* ]]; then
    echo "moire: error: Java cannot run from a folder with a colon in its path: $root" >&2
    return 1
  fi
  if ! mkdir -p "$work" 2>/dev/null || [[ ! -w $work ]]; then
    echo "moire: error: cannot build, because $work is not writable" >&2
    return 1
  fi
  with_lock "$work/build.lock" build_unless_current
}

read_build() {
  local name
  [[ -r $work/$product ]] && read -r name <"$work/$product" || return 1
  [[ -r $work/$name/classpath ]] && IFS= read -r classpath <"$work/$name/classpath" || return 1
  build=${classpath%%:*}
  build=${build%/*}
}

is_current() {
  local module jar jars sources=("$root/pom.xml")
  read_build || return 1
  IFS=: read -ra jars <<<"$classpath"
  for jar in "${jars[@]}"; do
    [[ -e $jar ]] || return 1
  done
  for module in "${modules[@]}"; do
    sources+=("$root/$module/pom.xml" "$root/$module/src/main")
  done
  # Folders count too: deleting a file dates its folder.
  [[ -z $(find "${sources[@]}" -newer "$work/$product" -print -quit 2>/dev/null) ]]
}

# Another process may have built while this one waited for the lock.
build_unless_current() {
  local previous
  is_current && return
  previous=${build-}
  if ! command -v mvn >/dev/null; then
    echo "moire: error: building needs Maven (apt install maven, brew install maven)" >&2
    return 1
  fi
  echo "moire: building; the first time takes a minute or two" >&2
  build=$(mktemp -d "$work/$product.XXXXXXXX") || return 1
  chmod a+rx "$build"
  echo "${build##*/}" >"$build/name"
  if ! run_maven >"$work/build.log" 2>&1 </dev/null; then
    cat "$work/build.log" >&2
    echo "moire: error: the build failed" >&2
    rm -rf "$build"
    return 1
  fi
  collect_jars && mv "$build/name" "$work/$product" || return 1
  # The build before this one stays, for a process that is just starting it.
  find "$work" -maxdepth 1 -name "$product.*" ! -name "${build##*/}" ! -name "${previous##*/}" \
    -exec rm -rf {} +
}

run_maven() (
  cd "$root" || exit
  # Maven would keep its copy of a resource that has been deleted.
  find ./*/target/launcher/classes -type f ! -name '*.class' -delete 2>/dev/null
  JAVA_HOME=$java_home mvn -B -q -Dstyle.color=never -pl "cli,$product" -am \
    -Dquick -Dmaven.test.skip -Dbuild.folder=target/launcher -Dmaven.jar.forceCreation \
    package dependency:build-classpath -DincludeScope=runtime -DexcludeGroupIds=dev.moire \
    -Dmdep.outputFile=target/launcher/libraries
)

collect_jars() {
  local module libraries
  build=$(cd "$build" && pwd -P) || return 1
  classpath=
  for module in "${modules[@]}"; do
    cp "$root/$module"/target/launcher/moire-"$module"-*.jar "$build/$module.jar" || return 1
    classpath+=$build/$module.jar:
  done
  libraries=$(<"$root/cli/target/launcher/libraries")
  [[ $product == gui ]] && libraries+=:$(<"$root/gui/target/launcher/libraries")
  classpath+=$libraries
  printf '%s\n' "$classpath" >"$build/classpath"
}
