# Finds a JDK by its release file, which is quicker than asking a JVM.

# is_jdk HOME: whether it is a JDK of version 25 or later.
is_jdk() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while read -r line; do
    if [[ $line == JAVA_VERSION=\"* ]]; then
      line=${line#*\"}
      ((${line%%[!0-9]*} + 0 >= 25))
      return
    fi
  done <"$1/release"
  return 1
}

# find_jdk: sets $jdk, or says how to get one.
find_jdk() {
  local folder IFS=:
  jdk=${JAVA_HOME-}
  is_jdk "$jdk" && return
  for folder in $PATH; do
    jdk=${folder%/bin}
    is_jdk "$jdk" && return
  done
  for jdk in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/*; do
    is_jdk "$jdk" && return
  done
  # The javac on the PATH may be a link into a folder that is none of the above.
  jdk=$(readlink -f "$(command -v javac)" 2>/dev/null)
  jdk=${jdk%/bin/javac}
  is_jdk "$jdk" && return
  cat >&2 <<'END'
moire: error: found no JDK of version 25 or later. Install one, for example with
  sudo apt install openjdk-25-jdk     (Debian, Ubuntu)
  brew install openjdk@25             (macOS)
or from https://adoptium.net, and set JAVA_HOME if it is in an unusual place.
END
  return 1
}
