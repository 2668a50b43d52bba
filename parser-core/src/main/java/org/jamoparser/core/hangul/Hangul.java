package org.jamoparser.core.hangul;

/**
 * Splits a syllable into its head, vowel and tail, and joins them again. Letters are the 51
 * compatibility jamo, so a consonant is the same letter as a head and as a tail.
 */
public final class Hangul {
  /** The tail of a syllable that has none. */
  public static final char NO_TAIL = '∅';

  private static final int FIRST = 0xAC00;
  private static final String HEADS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
  private static final String VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
  private static final String TAILS = NO_TAIL + "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
  private static final int PER_VOWEL = 28;
  private static final int PER_HEAD = 21 * PER_VOWEL;

  private Hangul() {}

  public static boolean isSyllable(int codePoint) {
    return codePoint >= FIRST && codePoint < FIRST + 19 * PER_HEAD;
  }

  public static char head(int syllable) {
    return HEADS.charAt((syllable - FIRST) / PER_HEAD);
  }

  public static char vowel(int syllable) {
    return VOWELS.charAt((syllable - FIRST) % PER_HEAD / PER_VOWEL);
  }

  public static char tail(int syllable) {
    return TAILS.charAt((syllable - FIRST) % PER_VOWEL);
  }

  public static char syllable(char head, char vowel, char tail) {
    return (char)
        (FIRST
            + HEADS.indexOf(head) * PER_HEAD
            + VOWELS.indexOf(vowel) * PER_VOWEL
            + TAILS.indexOf(tail));
  }

  /** The three letters of a syllable; any other character is its own one letter. */
  public static String letters(int codePoint) {
    return isSyllable(codePoint)
        ? new String(new char[] {head(codePoint), vowel(codePoint), tail(codePoint)})
        : Character.toString(codePoint);
  }
}
