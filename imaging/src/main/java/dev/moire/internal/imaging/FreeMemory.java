package dev.moire.internal.imaging;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How much more memory this process can use before the system kills it. The JDK's own figure counts
 * the file cache as used, so on Linux this reads the kernel's, for the machine and each cgroup.
 *
 * @param root where {@code proc} and {@code sys} are
 */
record FreeMemory(Path root) {
  private static final long UNLIMITED = Long.MAX_VALUE;

  /** The free bytes once the pages of the {@code allocated} bytes have all been touched. */
  long bytes(long allocated) {
    List<String> machine = lines(root.resolve("proc/meminfo"));
    long available = number(machine, "MemAvailable:", -1);
    if (available < 0) {
      return installed() - allocated;
    }
    long free = (available + number(machine, "SwapFree:", 0)) * 1024;
    for (String line : lines(root.resolve("proc/self/cgroup"))) {
      String[] parts = line.split(":", 3);
      if (parts[1].isEmpty()) {
        free =
            Math.min(free, inGroup("sys/fs/cgroup", parts[2], "memory.max", "memory.current", ""));
      } else if (parts[1].contains("memory")) {
        free =
            Math.min(
                free,
                inGroup(
                    "sys/fs/cgroup/memory",
                    parts[2],
                    "memory.limit_in_bytes",
                    "memory.usage_in_bytes",
                    "total_"));
      }
    }
    long resident = number(lines(root.resolve("proc/self/status")), "VmRSS:", 0) * 1024;
    return free - Math.max(0, allocated - resident);
  }

  /** The least room in a cgroup or any above it, given that their file caches can be dropped. */
  private long inGroup(
      String mount, String group, String limitFile, String usageFile, String statPrefix) {
    Path top = root.resolve(mount);
    long free = UNLIMITED;
    for (Path at = top.resolve(group.substring(1));
        at != null && at.startsWith(top);
        at = at.getParent()) {
      long limit = number(lines(at.resolve(limitFile)), "", UNLIMITED);
      if (limit < UNLIMITED / 2) {
        List<String> stat = lines(at.resolve("memory.stat"));
        long cache =
            number(stat, statPrefix + "inactive_file ", 0)
                + number(stat, statPrefix + "active_file ", 0);
        free = Math.min(free, limit - number(lines(at.resolve(usageFile)), "", 0) + cache);
      }
    }
    return free;
  }

  private static long installed() {
    return ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
        ? system.getTotalMemorySize()
        : UNLIMITED;
  }

  private static long number(List<String> lines, String key, long otherwise) {
    for (String line : lines) {
      if (line.startsWith(key) && !line.equals("max")) {
        return Long.parseLong(line.substring(key.length()).replace("kB", "").strip());
      }
    }
    return otherwise;
  }

  private static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file, StandardCharsets.ISO_8859_1);
    } catch (IOException absent) {
      return List.of();
    }
  }
}
