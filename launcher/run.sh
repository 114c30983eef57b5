# Starts the JVM on jars that are already built. It needs lock.sh, and nothing else of a checkout.
#
#   MOIRE_JAVA_OPTIONS   further options for the JVM, such as -Xmx2g
#   MOIRE_NO_AOT=1       neither make nor use the JDK's ahead-of-time cache

# What the caller needs of the JVM besides.
java_options=()

# run_moire JAVA_HOME CLASSPATH CACHE_FOLDER ARGUMENT...: replaces this process with Moire.
# The JVM does not notice every change to a jar, so the cache folder must be for these jars alone.
run_moire() {
  local java_home=$1 classpath=$2 cache_folder=$3 extra
  shift 3
  local java=("$java_home/bin/java" --enable-native-access=ALL-UNNAMED -XX:MaxRAMPercentage=70
    -XX:-UsePerfData -Xlog:disable "${java_options[@]}")
  # JDK 25.0.3's second compiler can crash in this optimisation.
  java+=(-XX:+UnlockDiagnosticVMOptions -XX:-ReduceAllocationMerges)
  [[ -w $cache_folder ]] && java+=("-Dmoire.cache=$cache_folder")
  use_utf8
  if [[ ${1-} != gui ]]; then
    # Pixels are off the heap. This collector would grow it without end for arrays that it promotes,
    # such as an encoder's strips, but collects first for those that start out old.
    java+=(-XX:+UseSerialGC -Xms96m -Xmn12m -XX:PretenureSizeThreshold=256k -Djava.awt.headless=true)
    [[ -n ${MOIRE_NO_AOT-} ]] || use_aot_cache
    # The JVM's second compiler costs more than it saves unless there are many files.
    [[ ${1-} == batch ]] || java+=(-XX:TieredStopAtLevel=1)
  fi
  [[ -t 2 ]] && java+=(-Dmoire.terminal=true)
  read -ra extra <<<"${MOIRE_JAVA_OPTIONS-}"
  exec "${java[@]}" "${extra[@]}" -cp "$classpath" dev.moire.internal.cli.Main "$@"
}

# The JVM reads file names in the locale's encoding, which is ASCII for C and for any locale that is
# not installed. Only a locale that asks for another encoding by name is left alone.
use_utf8() {
  [[ $OSTYPE == darwin* ]] && return
  case ${LC_ALL:-${LC_CTYPE:-${LANG-}}} in
    *.[Uu][Tt][Ff]*) export LC_ALL=C.UTF-8 ;;
    *.*) ;;
    *) export LC_ALL=C.UTF-8 ;;
  esac 2>/dev/null
}

use_aot_cache() {
  local line identity=$java_home cache
  while read -r line; do
    [[ $line == JAVA_RUNTIME_VERSION=* ]] && identity+=${line#*=}
  done <"$java_home/release"
  identity=${identity//[^A-Za-z0-9.]/_}
  ((${#identity} > 200)) && identity=${identity: -200}
  cache=$cache_folder/$identity.aot
  if [[ ! -e $cache && -w $cache_folder ]]; then
    with_lock "$cache.lock" train_aot_cache
  fi
  if [[ -s $cache ]]; then
    # Moving the cache to a random address would be a tenth of a short run.
    java+=("-XX:AOTCache=$cache" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
    classpath=$cache.jar:$classpath
  fi
}

# A JVM that cannot make the cache leaves an empty one, so that it is not asked at every start.
train_aot_cache() {
  [[ -e $cache ]] && return
  echo "moire: preparing for quick starts; this happens once" >&2
  # With method profiles, every start would compile all that was hot in the training run.
  local train=("${java[@]}" -cp "$cache.jar:$classpath" "-XX:AOTConfiguration=$cache.classes"
    -XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining)
  {
    "${java[@]}" -cp "$classpath" dev.moire.internal.cli.aot.Prelinker "$cache.jar" &&
      "${train[@]}" -XX:AOTMode=record dev.moire.internal.cli.Training &&
      "${train[@]}" -XX:AOTMode=create "-XX:AOTCache=$cache.part"
  } >/dev/null 2>"$cache.log" </dev/null || : >"$cache.part"
  mv "$cache.part" "$cache"
  rm -f "$cache.classes"
}
