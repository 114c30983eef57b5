# A lock between processes that needs no flock(1): a symbolic link that names its holder.

# with_lock LINK COMMAND...: runs the command once no living process holds the link.
with_lock() {
  local lock=$1 holder status
  shift
  until ln -s "$$" "$lock" 2>/dev/null; do
    if ! holder=$(readlink "$lock"); then
      [[ -w ${lock%/*} && ! -e $lock ]] || return 1
    elif ! kill -0 "$holder" 2>/dev/null && [[ $(readlink "$lock") == "$holder" ]]; then
      rm -f "$lock"
    fi
    sleep 0.2
  done
  "$@"
  status=$?
  rm -f "$lock"
  return $status
}
