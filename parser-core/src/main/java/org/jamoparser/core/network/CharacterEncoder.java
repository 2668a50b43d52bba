package org.jamoparser.core.network;

import static java.util.Objects.requireNonNull;

import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.ops.Activation;
import org.jamoparser.core.ops.Matrix;
import org.jamoparser.core.ops.Ops;
import org.jamoparser.core.ops.Rows;
import org.jamoparser.core.vocabulary.Vocabulary;
import org.jspecify.annotations.Nullable;

/**
 * A character's vector: {@code tanh(U initial + V vowel + W coda + b)} for a syllable, the letter's
 * own vector for anything else, and beside it the character's own vector (Stratos 2017).
 *
 * <p>It takes keys: a code point, with a bit above it for each part that training hides.
 */
final class CharacterEncoder {
  private static final int FIRST_FLAG = 21;
  private static final int OWN_VECTOR = 3;

  private final InputVocabularies lexicon;
  private final @Nullable Matrix letters;
  private final @Nullable Dense composition;
  private final @Nullable Matrix characters;

  CharacterEncoder(Architecture sizes, InputVocabularies lexicon, Parameters weights) {
    this.lexicon = lexicon;
    int d = sizes.jamo();
    letters =
        d == 0
            ? null
            : weights.get("letters", lexicon.letters().size() + 1, d, Parameters.Kind.ALPHABET);
    composition = d == 0 ? null : weights.dense("composition", 3 * d, d);
    characters =
        sizes.characters() == 0
            ? null
            : weights.get(
                "characters",
                lexicon.characters().size() + 1,
                sizes.characters(),
                Parameters.Kind.ALPHABET);
  }

  int key(int codePoint, Noise noise) {
    if (noise.equals(Noise.NONE)) {
      return codePoint;
    }
    int key = codePoint;
    if (letters != null) {
      int[] ids = letterIds(codePoint);
      for (int part = 0; part < ids.length; part++) {
        key |= flag(part, ids[part], Noise.Input.LETTER, noise);
      }
    }
    return characters == null
        ? key
        : key | flag(OWN_VECTOR, characterId(codePoint), Noise.Input.CHARACTER, noise);
  }

  private static int flag(int part, int id, Noise.Input input, Noise noise) {
    return id != Vocabulary.ABSENT && noise.hides(input, id) ? 1 << (FIRST_FLAG + part) : 0;
  }

  /** [keys × (d + d')]. */
  Matrix encode(Ops ops, int[] keys) {
    if (characters == null) {
      return compose(ops, keys);
    }
    int[] rows = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      rows[i] = row(keys[i], OWN_VECTOR, characterId(codePoint(keys[i])));
    }
    Matrix own = ops.gather(characters, Rows.of(rows));
    return letters == null ? own : ops.concat(compose(ops, keys), own);
  }

  private Matrix compose(Ops ops, int[] keys) {
    Matrix table = requireNonNull(letters);
    int[] parts = new int[3 * keys.length];
    int[] composed = new int[keys.length];
    int[] single = new int[keys.length];
    for (int i = 0; i < keys.length; i++) {
      int[] ids = letterIds(codePoint(keys[i]));
      boolean syllable = ids.length == 3;
      for (int part = 0; part < 3; part++) {
        parts[3 * i + part] = syllable ? row(keys[i], part, ids[part]) : Rows.NONE;
      }
      composed[i] = syllable ? i : Rows.NONE;
      single[i] = syllable ? Rows.NONE : row(keys[i], 0, ids[0]);
    }
    Matrix joined =
        ops.reshape(ops.gather(table, Rows.of(parts)), keys.length, 3 * table.columns());
    Matrix syllables = requireNonNull(composition).apply(ops, joined, Activation.TANH);
    return ops.add(ops.gather(syllables, Rows.of(composed)), ops.gather(table, Rows.of(single)));
  }

  private int[] letterIds(int codePoint) {
    String spelled = Hangul.letters(codePoint);
    Vocabulary known = lexicon.letters();
    return Hangul.isSyllable(codePoint)
        ? new int[] {
          known.indexOf(spelled, 0, 1), known.indexOf(spelled, 1, 2), known.indexOf(spelled, 2, 3)
        }
        : new int[] {known.indexOf(spelled)};
  }

  private int characterId(int codePoint) {
    return lexicon.characters().indexOf(Character.toString(codePoint));
  }

  private static int codePoint(int key) {
    return key & ((1 << FIRST_FLAG) - 1);
  }

  private static int row(int key, int part, int id) {
    return (key >> (FIRST_FLAG + part) & 1) == 1 ? 0 : id + 1;
  }
}
