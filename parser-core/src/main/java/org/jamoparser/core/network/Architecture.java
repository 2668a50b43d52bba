package org.jamoparser.core.network;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The network's sizes. A size of zero removes that part.
 *
 * @param jamo width of a letter's and a composed syllable's vector; d in Stratos (2017)
 * @param characters width of a character's own vector; d'
 * @param words width of a word's own vector; d_W
 * @param spelled width of the vector that is built from a word's spelling and pre-trained vectors
 * @param hidden units a direction in each context layer
 * @param residual whether each context layer after the first adds its input to its output
 * @param arc width of the layer that scores arcs or moves
 * @param label width of the layer that scores labels
 * @param syllable width of the layer that finds morphemes
 * @param ngrams rows of the hashed table of character n-grams that feeds that layer
 * @param wordNgrams rows of the hashed table of prefixes and suffixes that feeds a word's vector
 * @param treeLayers how many of the last context layers the morpheme layer does without
 */
public record Architecture(
    int jamo,
    int characters,
    int words,
    int spelled,
    int hidden,
    int layers,
    boolean residual,
    Decoder decoder,
    int arc,
    int label,
    int syllable,
    int ngrams,
    int wordNgrams,
    int treeLayers) {

  /** All that {@link #toMap} can hold. */
  public static final Set<String> KEYS =
      Set.of(
          "jamo characters words spelled hidden layers residual decoder arc label syllable ngrams word_ngrams tree_layers"
              .split(" "));

  /** How scores become a tree. */
  public enum Decoder {
    TRANSITION,
    BIAFFINE
  }

  /** Units a direction in the spelling LSTM; zero if there is none. */
  public int spelling() {
    return jamo > 0 ? jamo : characters;
  }

  /** Width of a token's vector in context. */
  public int context() {
    return 2 * hidden;
  }

  public Architecture withoutMorphemes() {
    return new Architecture(
        jamo,
        characters,
        words,
        spelled,
        hidden,
        layers,
        residual,
        decoder,
        arc,
        label,
        0,
        0,
        wordNgrams,
        0);
  }

  /** The sizes by name, as the model file and {@code jamo info} give them. */
  public Map<String, String> toMap() {
    Map<String, String> map = new LinkedHashMap<>();
    map.put("jamo", Integer.toString(jamo));
    map.put("characters", Integer.toString(characters));
    map.put("words", Integer.toString(words));
    map.put("spelled", Integer.toString(spelled));
    map.put("hidden", Integer.toString(hidden));
    map.put("layers", Integer.toString(layers));
    map.put("residual", Boolean.toString(residual));
    map.put("decoder", decoder.name().toLowerCase(Locale.ROOT));
    map.put("arc", Integer.toString(arc));
    map.put("label", Integer.toString(label));
    map.put("syllable", Integer.toString(syllable));
    map.put("ngrams", Integer.toString(ngrams));
    // Left out when unused, so that a release that lacks this part still takes the model.
    if (wordNgrams > 0) {
      map.put("word_ngrams", Integer.toString(wordNgrams));
    }
    if (treeLayers > 0) {
      map.put("tree_layers", Integer.toString(treeLayers));
    }
    return map;
  }

  /** A missing size is zero, so a part that is added later needs no new file format. */
  public static Architecture fromMap(Map<String, String> map) {
    return new Architecture(
        size(map, "jamo"),
        size(map, "characters"),
        size(map, "words"),
        size(map, "spelled"),
        size(map, "hidden"),
        size(map, "layers"),
        Boolean.parseBoolean(map.get("residual")),
        Decoder.valueOf(map.getOrDefault("decoder", "").toUpperCase(Locale.ROOT)),
        size(map, "arc"),
        size(map, "label"),
        size(map, "syllable"),
        size(map, "ngrams"),
        size(map, "word_ngrams"),
        size(map, "tree_layers"));
  }

  private static int size(Map<String, String> map, String name) {
    int size = Integer.parseInt(map.getOrDefault(name, "0"));
    if (size < 0) {
      throw new IllegalArgumentException("its size " + name + " is " + size);
    }
    return size;
  }
}
