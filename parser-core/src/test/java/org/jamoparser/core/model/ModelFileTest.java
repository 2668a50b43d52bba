package org.jamoparser.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.Lexicon;
import org.jamoparser.core.network.Tagset;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.network.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFileTest {
  private static final Model MODEL =
      new Model(
          new Architecture(1, 2, 3, 4, 5, 6, true, Architecture.Decoder.BIAFFINE, 7, 8, 9, 10),
          new Lexicon(
              Vocabulary.of(List.of("ㄱ")),
              Vocabulary.EMPTY,
              Vocabulary.of(List.of("#", "_", "+", "10 000")),
              List.of(
                  new VectorTable(
                      VectorTable.Unit.STEM, Vocabulary.of(List.of("책")), 2, new byte[] {5, -7}))),
          new Tagset(Vocabulary.of(List.of("obj", "root")), 1, Vocabulary.EMPTY, Vocabulary.EMPTY),
          Map.of("w", new Tensor(2, 2, new float[] {1, -0.5f, 0x1p-20f, 3})),
          new byte[] {1, 2, 3},
          Map.of("name", "작은 모델"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void comesBackWhole(boolean half) throws IOException {
    assertThat(read(bytes(half))).usingRecursiveComparison().isEqualTo(MODEL);
  }

  @Test
  void everyTruncationAndEveryAlteredByteIsRefused() throws IOException {
    byte[] whole = bytes(true);
    for (int i = 0; i < whole.length; i++) {
      String cause = i < 4 ? "m is not a jamo model" : "m is corrupt";
      byte[] cut = Arrays.copyOf(whole, i);
      byte[] altered = whole.clone();
      altered[i] ^= 0x10;
      assertThatThrownBy(() -> read(cut))
          .isInstanceOf(JamoException.class)
          .hasMessageStartingWith(cause);
      assertThatThrownBy(() -> read(altered))
          .isInstanceOf(JamoException.class)
          .hasMessageStartingWith(cause);
    }
  }

  @Test
  void aLaterFormatIsTooNewAndNotCorrupt() throws IOException {
    byte[] bytes = bytes(false);
    bytes[4]++;
    CRC32C checksum = new CRC32C();
    checksum.update(bytes, 0, bytes.length - 4);
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(bytes.length - 4, (int) checksum.getValue());
    assertThatThrownBy(() -> read(bytes)).hasMessageStartingWith("m is too new: it has format 2");
  }

  @Test
  void anotherKindOfArchiveIsNoModel() {
    ArchiveFile.write(new Archive().put("position/epoch", "3"), folder.resolve("other"));
    assertThatThrownBy(() -> ModelFile.read(folder.resolve("other")))
        .hasMessageContaining("is not a jamo model");
  }

  @Test
  void aMissingTensorIsAnError() {
    assertThatThrownBy(
            () -> new Encoder(MODEL.architecture(), MODEL.lexicon(), MODEL.weights(tensor -> null)))
        .isInstanceOf(JamoException.class)
        .hasMessageContaining("tensor letters");
  }

  @Test
  void halvesFollowTheirDefinition() {
    for (int bits = 0; bits < 0x7C00; bits++) {
      int exponent = bits >> 10;
      float value =
          (float)
              Math.scalb(
                  (bits & 1023) / 1024.0 + Math.min(1, exponent), Math.max(1, exponent) - 15);
      assertThat(Half.toFloat((short) bits)).isEqualTo(value);
      assertThat(Half.fromFloat(-value)).isEqualTo((short) (bits | 0x8000));
      if (bits > 0) {
        float between = (value + Half.toFloat((short) (bits - 1))) / 2;
        assertThat(Half.fromFloat(between)).isEqualTo((short) (bits & ~1));
        assertThat(Half.fromFloat(Math.nextUp(between))).isEqualTo((short) bits);
      }
    }
  }

  private byte[] bytes(boolean half) throws IOException {
    ModelFile.write(MODEL, folder.resolve("m"), half);
    return Files.readAllBytes(folder.resolve("m"));
  }

  private static Model read(byte[] bytes) {
    return ModelFile.read(new ByteArrayInputStream(bytes), "m");
  }
}
