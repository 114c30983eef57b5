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
  local java=("$java_home/bin/java" --enable-native-access=ALL-UNNAMED -XX:-UsePerfData -Xlog:disable
    "${java_options[@]}")
  # JDK 25.0.3's second compiler can crash in this optimisation.
  java+=(-XX:+UnlockDiagnosticVMOptions -XX:-ReduceAllocationMerges)
  [[ -w $cache_folder ]] && java+=("-Dmoire.cache=$cache_folder")
  use_utf8
  if [[ ${1-} != gui ]]; then
    java+=(-Djava.awt.headless=true)
    [[ -n ${MOIRE_NO_AOT-} ]] || user_sets '-Xshare|SharedArchive|ArchiveClasses|-XX:AOT' || use_aot_cache
    # Pixels are off the heap, so it starts small, and HeapTrimmer keeps it so.
    user_sets '\+Use[A-Za-z1]+GC' || java+=(-XX:+UseSerialGC)
    user_sets '-Xm[xsn]|HeapSize|NewSize|MaxRAM' || java+=(-Xms96m -Xmn12m)
    # The JVM's second compiler costs more than it saves unless there are many files or frames. Even
    # then it is kept for the codecs' hottest loops, which makes a batch of JPEGs a sixth quicker.
    if [[ ${1-} == batch ]] || names_frames "$@"; then
      java+=(-XX:Tier4InvocationThreshold=500000 -XX:Tier4MinInvocationThreshold=2000
        -XX:Tier4CompileThreshold=1000000 -XX:Tier4BackEdgeThreshold=1000000)
    else
      java+=(-XX:TieredStopAtLevel=1)
    fi
  fi
  user_sets MaxRAMPercentage || java+=(-XX:MaxRAMPercentage=70)
  [[ -t 2 ]] && java+=(-Dmoire.terminal=true)
  read -ra extra <<<"${MOIRE_JAVA_OPTIONS-}"
  exec "${java[@]}" "${extra[@]}" -cp "$classpath" dev.moire.internal.cli.Main "$@"
}

# names_frames WORD...: whether a command line seems to read or write a clip. A wrong guess costs only time.
names_frames() {
  local word pattern='[.=]([mM][pP]4|[mM][oO][vV]|m4v|mkv|webm|avi|gif|y4m|mts|MTS|mxf)$|%[0-9]*d|^(y4m|ppm|pam|--frames|--duration)$'
  for word; do
    [[ $word =~ $pattern ]] && return
  done
  # A stream of frames goes from one pipe into another.
  [[ -p /dev/stdin && -p /dev/stdout && " $* " == *" - "* ]]
}

# user_sets PATTERN: whether the user's own options for the JVM match, or name a file of options that
# might. The JVM refuses to start with two that contradict each other, so Moire's then gives way.
user_sets() {
  local pattern="$1| @|VMOptionsFile|-XX:Flags"
  [[ " ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-} ${MOIRE_JAVA_OPTIONS-}" =~ $pattern ]]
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
  # The cache would otherwise hold machine code for this CPU, which JDK 25.0.3 runs on any other.
  java+=(-XX:-AOTAdapterCaching)
  if ! aot_cache_is_intact && [[ -w $cache_folder ]]; then
    with_lock "$cache.lock" train_aot_cache
  fi
  if aot_cache_is_intact && [[ -s $cache ]]; then
    # Moving the cache to a random address would be a tenth of a short run.
    java+=("-XX:AOTCache=$cache" -XX:ArchiveRelocationMode=0)
    classpath=$cache.jar:$classpath
  fi
}

# The JVM runs a damaged cache and crashes, and a checksum would cost every start. So the cache's two
# files are given the date of a third once they are safely on the disk, and any write changes that.
aot_cache_is_intact() {
  local file
  for file in "$cache" "$cache.jar"; do
    [[ -e $file && -e $cache.date && ! $file -nt $cache.date && ! $file -ot $cache.date ]] || return 1
  done
}

# A JVM that cannot make the cache leaves an empty one, so that it is not asked at every start.
train_aot_cache() (
  aot_cache_is_intact && exit
  echo "moire: preparing for quick starts; this happens once" >&2
  rm -f "$cache.date" "$cache" "$cache.jar"
  # The cache serves later starts too, whose options may be others.
  unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  java+=(-XX:+UseSerialGC)
  # With method profiles, every start would compile all that was hot in the training run.
  local train=("${java[@]}" -cp "$cache.jar:$classpath" "-XX:AOTConfiguration=$cache.classes"
    -XX:-AOTRecordTraining)
  {
    "${java[@]}" -cp "$classpath" dev.moire.internal.cli.aot.Prelinker "$cache.jar" &&
      "${train[@]}" -XX:AOTMode=record dev.moire.internal.cli.Training &&
      "${train[@]}" -XX:AOTMode=create "-XX:AOTCache=$cache"
  } >/dev/null 2>"$cache.log" </dev/null
  local status=$?
  rm -f "$cache.classes"
  case $status in
    0) ;;
    # It was stopped from outside, so the next start tries again.
    129 | 130 | 137 | 143) exit ;;
    *) rm -f "$cache" && : >"$cache" && : >>"$cache.jar" ;;
  esac
  # The cache has recorded the jar's date, which therefore stays.
  sync "$cache" "$cache.jar" 2>/dev/null
  touch -r "$cache.jar" "$cache" "$cache.date"
)
