package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Bytes in memory, in segments that are small enough for the collector to move. Arrays of megabytes
 * would fragment a small heap, and take twice their size while they grow.
 */
final class SegmentedBuffer extends OutputStream {
  private static final int SEGMENT = 64 << 10;

  private final List<ByteBuffer> segments = new ArrayList<>();
  private int size;

  int size() {
    return size;
  }

  @Override
  public void write(int value) {
    room(1).put((byte) value);
    size++;
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    write(ByteBuffer.wrap(bytes, offset, length));
  }

  void write(String text) {
    write(ByteBuffer.wrap(text.getBytes(UTF_8)));
  }

  void write(ByteBuffer bytes) {
    size += bytes.remaining();
    while (bytes.hasRemaining()) {
      ByteBuffer last = room(bytes.remaining());
      int count = Math.min(last.remaining(), bytes.remaining());
      last.put(bytes.slice(bytes.position(), count));
      bytes.position(bytes.position() + count);
    }
  }

  /** Returns the last segment, with room for a byte at least. Only the first one grows. */
  private ByteBuffer room(int wanted) {
    if (segments.isEmpty()) {
      segments.add(ByteBuffer.allocate(Math.min(SEGMENT, wanted)));
    }
    ByteBuffer last = segments.get(segments.size() - 1);
    if (last.hasRemaining()) {
      return last;
    }
    if (last.capacity() < SEGMENT) {
      int capacity = Math.min(SEGMENT, 2 * last.capacity() + wanted);
      segments.set(0, ByteBuffer.allocate(capacity).put(last.flip()));
    } else {
      segments.add(ByteBuffer.allocate(SEGMENT));
    }
    return segments.get(segments.size() - 1);
  }

  void clear() {
    segments.clear();
    size = 0;
  }

  /** Returns views of the content. */
  ByteBuffer[] buffers() {
    return segments.stream().map(segment -> segment.duplicate().flip()).toArray(ByteBuffer[]::new);
  }

  InputStream open() {
    List<InputStream> parts = new ArrayList<>(segments.size());
    for (ByteBuffer segment : segments) {
      parts.add(
          new ByteArrayInputStream(segment.array(), segment.arrayOffset(), segment.position()));
    }
    return new SequenceInputStream(Collections.enumeration(parts));
  }

  /** Reads the content as UTF-8; malformed bytes throw a {@code CharacterCodingException}. */
  Reader openText() {
    return new InputStreamReader(open(), UTF_8.newDecoder());
  }
}
