# A lock between processes. The kernel holds it, so it ends with its holder, however that dies and
# whichever container it was in.

# with_lock FILE COMMAND...: runs the command once no other process holds the file. On a file system
# without locks, it just runs the command.
with_lock() {
  local file=$1
  shift
  {
    if command -v flock >/dev/null; then
      flock 9
    else
      # macOS has Perl, but no flock(1).
      perl -e 'open(my $file, ">>&=", 9) or exit 1; flock($file, 2)'
    fi 2>/dev/null
    "$@"
  } 9>>"$file"
}
