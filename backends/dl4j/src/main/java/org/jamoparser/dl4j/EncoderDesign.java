package org.jamoparser.dl4j;

import java.io.Serializable;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.morph.MorphemeLexicon;
import org.jamoparser.core.network.Architecture;
import org.jamoparser.core.network.InputVocabularies;
import org.jamoparser.core.network.Parameters;
import org.jamoparser.core.network.VectorTable;
import org.jamoparser.core.network.WordEncoder;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jamoparser.train.learn.WeightLayout;
import org.jspecify.annotations.Nullable;

/**
 * All of a word encoder but its weights, in a form that DL4J saves with a network's configuration.
 * Vocabularies are as {@link Vocabulary#lines} gives them.
 *
 * @param pretrained whether its weights start from a model's
 * @param morphemes null if the encoder has no lexicon
 */
record EncoderDesign(
    boolean pretrained,
    Map<String, String> sizes,
    String letters,
    String characters,
    String words,
    List<Vectors> vectors,
    @Nullable Morphemes morphemes)
    implements Serializable {

  /** A {@link VectorTable}, with its values in Base64. */
  record Vectors(VectorTable.Unit unit, String keys, int dimensions, String values)
      implements Serializable {}

  /** A {@link MorphemeLexicon}, with its profile ids as the characters of a string. */
  record Morphemes(String forms, String profiles, String profileIds) implements Serializable {
    static @Nullable Morphemes of(MorphemeLexicon lexicon) {
      return lexicon.isEmpty()
          ? null
          : new Morphemes(
              lexicon.forms().lines(),
              lexicon.profileLines().lines(),
              new String(lexicon.profileIds()));
    }

    MorphemeLexicon lexicon() {
      return new MorphemeLexicon(
          new Vocabulary(forms), new Vocabulary(profiles), profileIds.toCharArray());
    }
  }

  /** Knows the letters of Hangul and of ASCII; all other characters share one vector. */
  static EncoderDesign fresh(int letterWidth, int width) {
    if (letterWidth < 1 || width < 1) {
      throw new JamoException(
          "JamoEncoder needs widths of 1 or more, but got " + letterWidth + " and " + width);
    }
    List<String> letters =
        IntStream.concat(IntStream.rangeClosed('ㄱ', 'ㅣ'), IntStream.rangeClosed(' ', '~'))
            .filter(letter -> !Character.isUpperCase(letter))
            .mapToObj(Character::toString)
            .toList();
    return new EncoderDesign(
        false,
        Map.of("jamo", "" + letterWidth, "spelled", "" + width, "decoder", "transition"),
        Vocabulary.of(letters).lines() + Hangul.NO_CODA + "\n",
        "",
        "",
        List.of(),
        null);
  }

  static EncoderDesign of(Model model) {
    InputVocabularies lexicon = model.lexicon();
    return new EncoderDesign(
        true,
        model.architecture().toMap(),
        lexicon.letters().lines(),
        lexicon.characters().lines(),
        lexicon.words().lines(),
        lexicon.vectors().stream()
            .map(
                table ->
                    new Vectors(
                        table.unit(),
                        table.keys().lines(),
                        table.dimensions(),
                        Base64.getEncoder().encodeToString(table.values())))
            .toList(),
        Morphemes.of(lexicon.morphemes()));
  }

  InputVocabularies lexicon() {
    return new InputVocabularies(
        new Vocabulary(letters),
        new Vocabulary(characters),
        new Vocabulary(words),
        vectors.stream()
            .map(
                table ->
                    new VectorTable(
                        table.unit(),
                        new Vocabulary(table.keys()),
                        table.dimensions(),
                        Base64.getDecoder().decode(table.values())))
            .toList(),
        morphemes == null ? MorphemeLexicon.EMPTY : morphemes.lexicon());
  }

  Architecture architecture() {
    return Architecture.fromMap(sizes);
  }

  WeightLayout layout() {
    return new WeightLayout(weights -> new WordEncoder(architecture(), lexicon(), weights));
  }

  /** The width of a word's vector. */
  int width() {
    Parameters shapes =
        (name, rows, columns, kind) -> new WeightLayout.Slot(0, rows, columns, kind);
    return new WordEncoder(architecture(), lexicon(), shapes).width();
  }
}
