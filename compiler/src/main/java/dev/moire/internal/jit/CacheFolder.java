package dev.moire.internal.jit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.zip.CRC32;

/**
 * Files that only save time, in the folder that the system property {@code moire.cache} names. The
 * launcher gives each build of Moire its own. Without the property nothing is kept, and a file that
 * cannot be read or written, or is damaged, counts as absent.
 */
public final class CacheFolder {
  /** A key has one of this many files, which bounds the folder. */
  private static final int FILES = 2048;

  /** Object code that is small and serves every engine of the process. */
  private static final Map<String, byte[]> SHARED = new ConcurrentHashMap<>();

  private final Optional<Path> folder;

  public CacheFolder(Optional<Path> folder) {
    this.folder = folder;
  }

  public static CacheFolder standard() {
    String name = System.getProperty("moire.cache");
    return new CacheFolder(name == null ? Optional.empty() : Optional.of(Path.of(name, "code")));
  }

  public boolean keeps() {
    return folder.isPresent();
  }

  /** What was stored under a key, which is made and stored now if need be. */
  public byte[] get(String key, Supplier<byte[]> maker) {
    return read(key)
        .orElseGet(
            () -> {
              byte[] contents = maker.get();
              write(key, contents);
              return contents;
            });
  }

  /** The same for one of a few small things, which the process also keeps in memory. */
  public byte[] shared(String key, Supplier<byte[]> maker) {
    return SHARED.computeIfAbsent(key, _ -> get(key, maker));
  }

  /** What was stored under the very same key. */
  public Optional<byte[]> read(String key) {
    if (folder.isEmpty()) {
      return Optional.empty();
    }
    try {
      byte[] stored = Files.readAllBytes(file(key));
      int start = entry(key, new byte[0]).length;
      byte[] contents = Arrays.copyOfRange(stored, Math.min(start, stored.length), stored.length);
      return Arrays.equals(stored, entry(key, contents)) ? Optional.of(contents) : Optional.empty();
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  /** Other processes see the old file or the new one, whole. */
  public void write(String key, byte[] contents) {
    if (folder.isEmpty()) {
      return;
    }
    Path part = folder.get().resolve("part" + Long.toHexString(new SplittableRandom().nextLong()));
    try {
      Files.createDirectories(folder.get());
      Files.write(part, entry(key, contents));
      Files.move(part, file(key), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException unwritable) {
      part.toFile().delete();
    }
  }

  private Path file(String key) {
    return folder.orElseThrow().resolve(Integer.toString(Math.floorMod(key.hashCode(), FILES)));
  }

  /** The checksum of the contents, the length of the key, the key and the contents. */
  private static byte[] entry(String key, byte[] contents) {
    byte[] name = key.getBytes(StandardCharsets.UTF_8);
    var checksum = new CRC32();
    checksum.update(contents);
    return ByteBuffer.allocate(2 * Integer.BYTES + name.length + contents.length)
        .putInt((int) checksum.getValue())
        .putInt(name.length)
        .put(name)
        .put(contents)
        .array();
  }
}
