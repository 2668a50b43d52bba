package org.jamoparser.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32C;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.ModelException;
import org.jamoparser.core.ModelException.Reason;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.Encoder;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.OutputLayers;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelFileTest {
  private static final Model MODEL = model();

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void comesBackWhole(boolean half) throws IOException {
    Model read = read(bytes(half));
    assertThat(read).usingRecursiveComparison().isEqualTo(half ? ModelFile.rounded(MODEL) : MODEL);
    // Half precision holds these weights exactly, and a byte to half a step of 3 / 127.
    MODEL
        .tensors()
        .forEach(
            (name, tensor) ->
                assertThat(read.tensors().get(name).values())
                    .containsExactly(
                        tensor.values(), within(half && name.endsWith("ngrams") ? 0.012f : 0)));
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

  @ParameterizedTest
  @CsvSource({
    "architecture/hidden, 2000000000, CORRUPT, tensor context0",
    "architecture/layers, 0, CORRUPT, no context layer",
    "architecture/arc, -1, CORRUPT, arc is -1",
    "root-label, 7, CORRUPT, root label",
    "labels, '', CORRUPT, no labels",
    "architecture/attention, 4, TOO_NEW, network.attention",
    "architecture/decoder, sibling, TOO_NEW, decoder sibling",
    "vectors/unit/0, SYLLABLE, TOO_NEW, SYLLABLE",
    "spacing, x, TOO_NEW, section spacing"
  })
  void aSoundChecksumDoesNotExcuseItsContent(
      String section, String content, Reason reason, String cause) throws IOException {
    assertRefused(archive -> archive.put(section, content), reason, cause);
  }

  @ParameterizedTest
  @ValueSource(floats = {Float.NaN, Float.NEGATIVE_INFINITY, 1e30f})
  void anAbsurdWeightIsRefused(float weight) throws IOException {
    assertRefused(
        archive ->
            archive.put("tensors/composition.bias", new Tensor(1, 1, new float[] {weight}), false),
        Reason.CORRUPT,
        "composition.bias");
  }

  @Test
  void anUnusedTensorIsTooNewAndUnknownProvenanceIsNot() throws IOException {
    assertRefused(
        archive -> archive.put("tensors/klue.labels", new Tensor(1, 1, new float[1]), false),
        Reason.TOO_NEW,
        "klue.labels");
    assertThat(
            ModelFile.read(edited(archive -> archive.put("provenance/colour", "red"))).provenance())
        .containsEntry("colour", "red");
  }

  @Test
  void aFileThatIsNotThereIsMissing() {
    assertThatThrownBy(() -> ModelFile.read(folder.resolve("none")))
        .isInstanceOfSatisfying(
            ModelException.class, e -> assertThat(e.reason()).isEqualTo(Reason.MISSING));
  }

  private void assertRefused(UnaryOperator<Archive> edit, Reason reason, String cause)
      throws IOException {
    Path file = edited(edit);
    assertThatThrownBy(() -> ModelFile.read(file))
        .hasMessageContaining(cause)
        .isInstanceOfSatisfying(
            ModelException.class, e -> assertThat(e.reason()).isEqualTo(reason));
  }

  private Path edited(UnaryOperator<Archive> edit) throws IOException {
    Archive archive = ArchiveFile.read(new ByteArrayInputStream(bytes(false)), "m", "model", edit);
    ArchiveFile.write(archive, folder.resolve("edited"));
    return folder.resolve("edited");
  }

  private static Model model() {
    Architecture sizes =
        new Architecture(1, 1, 1, 1, 1, 1, true, Architecture.Decoder.BIAFFINE, 1, 1, 1, 1, 1, 0);
    InputVocabularies lexicon =
        new InputVocabularies(
            Vocabulary.of(List.of("ㄱ")),
            Vocabulary.EMPTY,
            Vocabulary.of(List.of("#", "_", "+", "10 000")),
            List.of(
                new VectorTable(
                    VectorTable.Unit.STEM, Vocabulary.of(List.of("책")), 2, new byte[] {5, -7})),
            MorphemeLexicon.of(List.of(new MorphemeLexicon.Entry("걷", "VV", 3, List.of("걸어")))));
    Tagset tagset =
        new Tagset(Vocabulary.of(List.of("obj", "root")), 1, Vocabulary.EMPTY, Vocabulary.EMPTY);
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    float[] cycle = {1, -0.5f, 0x1p-20f, 3};
    Parameters made =
        (name, rows, columns, kind) -> {
          float[] values = new float[rows * columns];
          for (int i = 0; i < values.length; i++) {
            values[i] = cycle[i % cycle.length];
          }
          return tensors.computeIfAbsent(name, key -> new Tensor(rows, columns, values));
        };
    Encoder unusedEncoder = new Encoder(sizes, lexicon, made);
    OutputLayers unusedOutputs = OutputLayers.of(OutputLayers.MAIN, sizes, tagset, made);
    return new Model(
        sizes, lexicon, tagset, tensors, new byte[] {1, 2, 3}, Map.of("name", "작은 모델"));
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
