package org.jamoparser.internal.text;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/**
 * A model file's segmenter section: a version byte, the network if the version has one, and the
 * linear weights, a byte each. Weights mean nothing under other features, so a change to {@link
 * Features} or {@link UnspacedText} needs a new version.
 *
 * @param network absent if the segmenter learned from treebanks alone
 */
public record SegmenterWeights(LinearBoundaryScorer linear, @Nullable GapNetwork network) {
  private static final byte LINEAR_ONLY = 2;
  private static final byte WITH_NETWORK = 3;

  public static SegmenterWeights fromBytes(byte[] bytes) {
    if (bytes.length < 2 || (bytes[0] != LINEAR_ONLY && bytes[0] != WITH_NETWORK)) {
      throw new JamoException(
          "The model's segmenter is %s, and this release reads versions %d and %d. Use the release that trained the model, or train it again."
              .formatted(
                  bytes.length < 2 ? "empty" : "of version " + bytes[0],
                  LINEAR_ONLY,
                  WITH_NETWORK));
    }
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    try {
      GapNetwork network = in.get() == WITH_NETWORK ? GapNetwork.read(in) : null;
      byte[] table = new byte[Math.max(1, in.remaining())];
      in.get(table);
      return new SegmenterWeights(new LinearBoundaryScorer(table), network);
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw new JamoException("The model's segmenter is corrupt. Train it again.", e);
    }
  }

  public byte[] toBytes() {
    ByteBuffer out =
        ByteBuffer.allocate(1 + (network == null ? 0 : network.bytes()) + linear.table.length)
            .order(ByteOrder.LITTLE_ENDIAN)
            .put(network == null ? LINEAR_ONLY : WITH_NETWORK);
    if (network != null) {
      network.write(out);
    }
    return out.put(linear.table).array();
  }
}
