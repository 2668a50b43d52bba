package org.jamoparser.core.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.vocabulary.Tagset;
import org.jamoparser.core.vocabulary.Vocabulary;

/** Stores a {@link Model} as the sections of an {@link Archive}. It holds data and never code. */
public final class ModelFile {
  private static final String KIND = "model";

  /** Most of a model's weights. A word sums many of their rows, which evens out the rounding. */
  private static final Set<String> HASHED_TABLES = Set.of("ngrams", "word-ngrams");

  private ModelFile() {}

  public static Model read(Path file) {
    return ArchiveFile.read(file, KIND, ModelFile::fromArchive);
  }

  /** Reads to the end of a stream, which errors call {@code name}. */
  public static Model read(InputStream in, String name) {
    try {
      return ArchiveFile.read(in, name, KIND, ModelFile::fromArchive);
    } catch (IOException e) {
      throw ArchiveFile.unreadable(name, e);
    }
  }

  /** The model that {@link #write} in half precision would give back. */
  public static Model rounded(Model model) {
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    model
        .tensors()
        .forEach(
            (name, tensor) ->
                tensors.put(
                    name, put(new Archive(), name, tensor, true).tensor("tensors/" + name)));
    return model.withTensors(tensors);
  }

  private static Archive put(Archive archive, String name, Tensor tensor, boolean half) {
    return half && HASHED_TABLES.contains(name)
        ? archive.putBytes("tensors/" + name, tensor)
        : archive.put("tensors/" + name, tensor, half);
  }

  /**
   * Writes the file whole or not at all, with weights in single precision; or in half, and then the
   * hashed tables at a byte a weight.
   */
  public static void write(Model model, Path file, boolean half) {
    InputVocabularies lexicon = model.lexicon();
    Tagset tagset = model.tagset();
    Archive archive =
        new Archive()
            .put("architecture/", model.architecture().toMap())
            .put("provenance/", model.provenance())
            .put("segmenter", model.segmenter())
            .put("letters", lexicon.letters().lines())
            .put("characters", lexicon.characters().lines())
            .put("words", lexicon.words().lines())
            .put("syllable-labels", tagset.syllables().lines());
    SchemeSections.write(model, archive);
    for (int i = 0; i < lexicon.vectors().size(); i++) {
      VectorTable table = lexicon.vectors().get(i);
      archive
          .put("vectors/unit/" + i, table.unit().name())
          .put("vectors/keys/" + i, table.keys().lines())
          .put("vectors/values/" + i, table.values());
    }
    if (!lexicon.morphemes().isEmpty()) {
      archive
          .put("lexicon/forms", lexicon.morphemes().forms().lines())
          .put("lexicon/profiles", lexicon.morphemes().profileLines().lines())
          .put("lexicon/profile-ids", lexicon.morphemes().profileIds());
    }
    model.tensors().forEach((name, tensor) -> put(archive, name, tensor, half));
    ArchiveFile.write(archive, file);
  }

  private static Model fromArchive(Archive archive) {
    // Another kind of archive has no decoder, and is no model rather than a new one.
    ModelChecks.constant(
        Architecture.Decoder.class, archive.text("architecture/decoder"), "decoder");
    ModelChecks.requireKnown(archive);
    InputVocabularies lexicon =
        new InputVocabularies(
            vocabulary(archive, "letters"),
            vocabulary(archive, "characters"),
            vocabulary(archive, "words"),
            vectors(archive),
            morphemes(archive));
    Map<String, Tensor> tensors = new LinkedHashMap<>();
    for (String name : archive.names("tensors/")) {
      tensors.put(name, archive.tensor("tensors/".concat(name)));
    }
    return ModelChecks.requireSound(
        new Model(
            Architecture.fromMap(archive.entries("architecture/")),
            lexicon,
            SchemeSections.read(archive),
            SchemeSections.defaultName(archive),
            tensors,
            archive.bytes("segmenter"),
            archive.entries("provenance/")));
  }

  private static List<VectorTable> vectors(Archive archive) {
    List<VectorTable> tables = new ArrayList<>();
    for (String i : archive.names("vectors/unit/")) {
      Vocabulary keys = vocabulary(archive, "vectors/keys/" + i);
      byte[] values = archive.bytes("vectors/values/" + i);
      VectorTable.Unit unit =
          ModelChecks.constant(
              VectorTable.Unit.class, archive.text("vectors/unit/" + i), "kind of vectors");
      tables.add(new VectorTable(unit, keys, values.length / Math.max(1, keys.size()), values));
    }
    return tables;
  }

  private static MorphemeLexicon morphemes(Archive archive) {
    return archive.names("lexicon/").isEmpty()
        ? MorphemeLexicon.EMPTY
        : new MorphemeLexicon(
            vocabulary(archive, "lexicon/forms"),
            vocabulary(archive, "lexicon/profiles"),
            archive.unsignedShorts("lexicon/profile-ids"));
  }

  private static Vocabulary vocabulary(Archive archive, String name) {
    return new Vocabulary(archive.text(name));
  }
}
