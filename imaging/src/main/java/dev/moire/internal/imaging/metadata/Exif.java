package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryReader;
import dev.moire.internal.imaging.tiff.DirectoryWriter;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** EXIF fields without the thumbnail, and the byte order that their maker note relies on. */
record Exif(Directory tags, ByteOrder order) {
  static final Exif NONE = new Exif(Directory.EMPTY, ByteOrder.BIG_ENDIAN);

  /** The fields of a first directory that describe the picture, rather than how it is stored. */
  private static final Set<Integer> DESCRIPTIVE =
      Set.of(
          0x10d,
          0x10e,
          0x10f,
          0x110, // document name, description, make, model
          0x131,
          0x132,
          0x13b,
          0x13c, // software, date, artist, computer
          0x13e,
          0x13f,
          0x213,
          0x8298, // white point, primaries, chroma siting, copyright
          0x4746,
          0x4749,
          0x9c9b,
          0x9c9c,
          0x9c9d,
          0x9c9e,
          0x9c9f, // Windows' rating, title, tags
          Tag.ORIENTATION);

  private static final byte[] PREFIX = {'E', 'x', 'i', 'f', 0, 0};
  private static final int HEADER_SIZE = 8;

  /** Damaged metadata is no reason to refuse a picture, so it reads as none. */
  static Exif parse(byte[] block) {
    int start = Arrays.mismatch(block, PREFIX) == PREFIX.length ? PREFIX.length : 0;
    try {
      var reader =
          new DirectoryReader(ByteSource.of(Arrays.copyOfRange(block, start, block.length)));
      return new Exif(reader.read(), reader.order());
    } catch (IOException damaged) {
      return NONE;
    }
  }

  /** What stays true of new, upright pixels. */
  Exif renewed(Optional<Resolution> resolution) {
    Directory kept =
        tags.keeping(DESCRIPTIVE::contains)
            .withChild(
                Tag.EXIF,
                tags.child(Tag.EXIF)
                    .keeping(tag -> tag != Tag.EXIF_WIDTH && tag != Tag.EXIF_HEIGHT));
    if (kept.field(Tag.ORIENTATION).isPresent()) {
      kept = kept.with(Tag.ORIENTATION, Field.of(Field.SHORT, 1));
    }
    return new Exif(
        kept.isEmpty() || resolution.isEmpty() ? kept : resolution.get().addTo(kept), order);
  }

  Directory withoutMakerNote() {
    return tags.withChild(Tag.EXIF, tags.child(Tag.EXIF).keeping(tag -> tag != Tag.MAKER_NOTE));
  }

  /** An EXIF block of at most {@code limit} bytes; the largest fields give way if they must. */
  byte[] toBytes(int limit) {
    Optional<Field> note = tags.child(Tag.EXIF).field(Tag.MAKER_NOTE);
    if (note.isPresent() && note.get().offset() >= HEADER_SIZE && note.get().offset() < 0x10000) {
      byte[] block = aroundMakerNote(note.get());
      if (block.length <= limit) {
        return block;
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

  /** Many maker notes hold offsets from the start of the block, so the note must not move. */
  private byte[] aroundMakerNote(Field note) {
    var writer = new DirectoryWriter(order, Field.LONG, Set.of(Tag.MAKER_NOTE));
    int noteStart = (int) note.offset();
    int noteEnd = noteStart + note.data().limit();
    int size = writer.write(tags, 0).length;
    int start = HEADER_SIZE + size <= noteStart ? HEADER_SIZE : noteEnd + noteEnd % 2;
    return ByteBuffer.allocate(Math.max(noteEnd, start + size))
        .put(writer.header(start))
        .put(start, writer.write(tags, start))
        .put(noteStart, note.bytes(order))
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
