package dev.moire.internal.imaging.metadata;

import static java.nio.ByteOrder.BIG_ENDIAN;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryReader;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * EXIF fields without the thumbnail, and the byte order that their maker note relies on.
 *
 * @param surroundings the bytes outside the maker note that it may point to, by their offsets
 */
record Exif(Directory tags, ByteOrder order, SortedMap<Integer, byte[]> surroundings) {
  static final Exif NONE = new Exif(Directory.EMPTY, BIG_ENDIAN);

  /** The fields of a first directory that describe the picture, rather than how it is stored. */
  private static final Set<Integer> DESCRIPTIVE =
      Set.of(
          Tag.DESCRIPTION,
          Tag.MAKE,
          Tag.MODEL,
          Tag.ARTIST,
          Tag.COPYRIGHT,
          Tag.ORIENTATION,
          Tag.X_RESOLUTION,
          Tag.Y_RESOLUTION,
          Tag.RESOLUTION_UNIT,
          Tag.WHITE_POINT,
          Tag.PRIMARIES,
          0x10d, // document name
          0x11d, // page name
          0x131, // software
          0x132, // date
          0x13c, // computer
          0x213, // chroma siting
          0x4746, // Windows' rating
          0x4749);

  /** These makers' notes can hold coordinates, or the names of places that were found from them. */
  private static final List<String> LOCATING_MAKERS =
      List.of("PANASONIC", "LEICA", "NIKON", "SAMSUNG", "PENTAX", "RICOH", "DJI", "HASSELBLAD");

  private static final byte[] PREFIX = {'E', 'x', 'i', 'f', 0, 0};
  private static final int HEADER_SIZE = 8;
  private static final int INTEROPERABILITY_INDEX = 1;
  private static final int UNCALIBRATED = 0xffff;

  /** A maker note further into a file than a JPEG segment reaches is moved. */
  private static final int FURTHEST_NOTE = 0x10000;

  Exif(Directory tags, ByteOrder order) {
    this(tags, order, new TreeMap<>());
  }

  /** Damaged metadata is no reason to refuse a picture, so it reads as none. */
  static Exif parse(byte[] prefixed) {
    int start = Arrays.mismatch(prefixed, PREFIX) == PREFIX.length ? PREFIX.length : 0;
    byte[] block = Arrays.copyOfRange(prefixed, start, prefixed.length);
    try {
      var reader = new DirectoryReader(ByteSource.of(block));
      var exif = new Exif(reader.read(), reader.order());
      if (exif.pinnedNote().isPresent()) {
        exif.collectSurroundings(block, reader.accountedFor());
      }
      return exif;
    } catch (IOException damaged) {
      return NONE;
    }
  }

  private void collectSurroundings(byte[] block, BitSet accountedFor) {
    int last = Math.min(block.length, FURTHEST_NOTE);
    for (int at = accountedFor.nextClearBit(0); at < last; ) {
      int next = accountedFor.nextSetBit(at);
      int end = next < 0 ? last : Math.min(next, last);
      byte[] run = Arrays.copyOfRange(block, at, end);
      // A value of four bytes or fewer is never pointed to, and zeros are padding.
      if (run.length > 4 && !Arrays.equals(run, new byte[run.length])) {
        surroundings.put(at, run);
      }
      at = accountedFor.nextClearBit(end);
    }
  }

  private static boolean isDescriptive(int tag) {
    // Some programs put the fields of a shot, and Windows its title and tags, in the first
    // directory.
    return DESCRIPTIVE.contains(tag)
        || (tag >= 0x9c9b && tag <= 0x9c9f)
        || (tag >= 0x9000 && tag < 0x9300 && tag != Tag.MAKER_NOTE)
        || (tag >= 0xa400 && tag < 0xa500);
  }

  private Exif with(Directory changed) {
    return new Exif(changed, order, surroundings);
  }

  /** This, with the fields that only another block has. Its maker note is of no use here. */
  Exif or(Exif other) {
    return with(merged(tags, other.tags));
  }

  private static Directory merged(Directory first, Directory second) {
    Map<Integer, Field> fields = new HashMap<>(second.without(Tag.MAKER_NOTE).fields());
    fields.putAll(first.fields());
    var all = new Directory(fields, first.children());
    for (int tag : second.children().keySet()) {
      all = all.withChild(tag, merged(first.child(tag), second.child(tag)));
    }
    return all;
  }

  Optional<String> text(int tag) {
    return tags.field(tag)
        .or(() -> tags.child(Tag.EXIF).field(tag))
        .map(field -> Text.decode(field.bytes()).replace('\0', ' ').strip())
        .filter(text -> !text.isEmpty());
  }

  /** Cameras set to Adobe RGB embed no profile, and say so as the DCF standard has it. */
  boolean statesAdobeRgb() {
    Directory shot = tags.child(Tag.EXIF);
    Optional<Field> index = shot.child(Tag.INTEROPERABILITY).field(INTEROPERABILITY_INDEX);
    return shot.number(Tag.COLOUR_SPACE, 1) == UNCALIBRATED
        && index.isPresent()
        && Text.decode(index.get().bytes()).startsWith("R03");
  }

  /**
   * What stays true of new, upright pixels; {@code resolution} serves if it has none of its own.
   */
  Exif renewed(Orientation orientation, Optional<Resolution> resolution) {
    Directory kept =
        tags.keeping(Exif::isDescriptive)
            .withChild(
                Tag.EXIF, tags.child(Tag.EXIF).without(Tag.EXIF_WIDTH).without(Tag.EXIF_HEIGHT));
    if (kept.field(Tag.ORIENTATION).isPresent()) {
      kept = kept.with(Tag.ORIENTATION, Field.of(Field.SHORT, 1));
    }
    Optional<Resolution> own = Resolution.in(kept);
    if (own.isPresent() && orientation.swapsAxes()) {
      kept = own.get().turned(orientation).addTo(kept);
    } else if (own.isEmpty() && resolution.isPresent() && !kept.isEmpty()) {
      kept = resolution.get().addTo(kept);
    }
    return with(kept);
  }

  /** With what it says of the colour space made true of another. */
  Exif convertedTo(ColourSpace space) {
    Directory shot =
        tags.child(Tag.EXIF).without(Tag.GAMMA).withChild(Tag.INTEROPERABILITY, Directory.EMPTY);
    if (shot.field(Tag.COLOUR_SPACE).isPresent()) {
      shot =
          shot.with(
              Tag.COLOUR_SPACE,
              Field.of(Field.SHORT, space.resembles(ColourSpace.SRGB) ? 1 : UNCALIBRATED));
    }
    return with(tags.without(Tag.WHITE_POINT).without(Tag.PRIMARIES).withChild(Tag.EXIF, shot));
  }

  boolean hasLocation() {
    // Many cameras write the directory with no more in it than its version.
    return tags.child(Tag.GPS).field(2).isPresent();
  }

  /**
   * Of the note's surroundings only what follows it stays: the rest may be an editor's leavings.
   */
  Exif withoutLocation() {
    String make = text(Tag.MAKE).orElse("").toUpperCase(Locale.ROOT);
    Directory kept = tags.withChild(Tag.GPS, Directory.EMPTY);
    if (hasLocation() && LOCATING_MAKERS.stream().anyMatch(make::contains)) {
      kept = kept.withChild(Tag.EXIF, kept.child(Tag.EXIF).without(Tag.MAKER_NOTE));
    }
    int end = pinnedNote().map(note -> (int) note.offset() + note.data().limit()).orElse(0);
    return new Exif(kept, order, surroundings.subMap(end, end + 1));
  }

  /** Many maker notes hold offsets from the start of the block, so the note must not move. */
  Optional<Field> pinnedNote() {
    return tags.child(Tag.EXIF)
        .field(Tag.MAKER_NOTE)
        .filter(note -> note.offset() >= HEADER_SIZE && note.offset() < FURTHEST_NOTE);
  }

  private SortedMap<Integer, byte[]> pinnedParts(Field note) {
    SortedMap<Integer, byte[]> parts = new TreeMap<>(surroundings);
    parts.put((int) note.offset(), note.bytes());
    return parts;
  }

  /** The start of a block that is blank but for the pinned note and its surroundings. */
  byte[] pinnedBytes() {
    SortedMap<Integer, byte[]> parts = pinnedNote().map(this::pinnedParts).orElseGet(TreeMap::new);
    ByteBuffer block =
        ByteBuffer.allocate(
            parts.isEmpty() ? 0 : parts.lastKey() + parts.lastEntry().getValue().length);
    parts.forEach((offset, part) -> block.put(offset, part));
    return block.array();
  }

  /** An EXIF block of at most {@code limit} bytes; the largest fields give way if they must. */
  byte[] toBytes(int limit) {
    Optional<Field> note = pinnedNote();
    if (note.isPresent()) {
      for (Exif attempt : List.of(this, new Exif(tags, order))) {
        byte[] block = attempt.aroundMakerNote(note.get());
        if (block.length <= limit) {
          return block;
        }
      }
    }
    var writer = new DirectoryWriter(order, Field.LONG, Set.of());
    byte[] body = writer.write(tags, HEADER_SIZE);
    for (int largest = limit; body.length > limit - HEADER_SIZE; largest /= 2) {
      body = writer.write(smallerThan(largest, tags), HEADER_SIZE);
    }
    return ByteBuffer.allocate(HEADER_SIZE + body.length)
        .put(writer.header(HEADER_SIZE))
        .put(body)
        .array();
  }

  /** Puts the directories in the first gap between the pinned parts that is large enough. */
  private byte[] aroundMakerNote(Field note) {
    var writer = new DirectoryWriter(order, Field.LONG, Set.of(Tag.MAKER_NOTE));
    int size = writer.write(tags, 0).length;
    int start = HEADER_SIZE;
    for (Map.Entry<Integer, byte[]> part : pinnedParts(note).entrySet()) {
      if (start + size <= part.getKey()) {
        break;
      }
      start = part.getKey() + part.getValue().length + 1 & -2;
    }
    byte[] pinned = pinnedBytes();
    return ByteBuffer.wrap(Arrays.copyOf(pinned, Math.max(pinned.length, start + size)))
        .put(writer.header(start))
        .put(start, writer.write(tags, start))
        .array();
  }

  private static Directory smallerThan(int bytes, Directory all) {
    Directory kept = all.keeping(tag -> all.field(tag).orElseThrow().data().limit() < bytes);
    for (int tag : all.children().keySet()) {
      kept = kept.withChild(tag, smallerThan(bytes, all.child(tag)));
    }
    return kept;
  }
}
