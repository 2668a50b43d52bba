package org.jamoparser.core.morph;

import org.jamoparser.core.hangul.Hangul;

/** The letters that people type for one another: ㅅ for ㅆ, ㅐ and ㅔ, ㅒ and ㅖ, and ㅚ, ㅙ and ㅞ. */
public final class Misspelling {
  private static final String VOWELS = "ㅐㅔㅒㅖㅚㅙㅞ";
  private static final String MISTYPED = "ㅔㅐㅖㅒㅙㅚㅙ";
  private static final String MERGED = "ㅔㅔㅖㅖㅚㅚㅚ";

  private Misspelling() {}

  /** The usual slip for a syllable; the character itself if it has none. */
  public static int of(int character) {
    if (!Hangul.isSyllable(character)) {
      return character;
    }
    if (Hangul.coda(character) == 'ㅆ') {
      return Hangul.withCoda(character, 'ㅅ');
    }
    return replaceVowel(character, MISTYPED);
  }

  /** Whether two characters differ by such slips at most. */
  static boolean alike(int a, int b) {
    return a == b || (Hangul.isSyllable(a) && Hangul.isSyllable(b) && merge(a) == merge(b));
  }

  private static int merge(int syllable) {
    boolean doubled = Hangul.coda(syllable) == 'ㅆ';
    return replaceVowel(doubled ? Hangul.withCoda(syllable, 'ㅅ') : syllable, MERGED);
  }

  private static int replaceVowel(int syllable, String replacements) {
    int at = VOWELS.indexOf(Hangul.vowel(syllable));
    return at < 0 ? syllable : Hangul.withVowel(syllable, replacements.charAt(at));
  }
}
