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

  /** Whether it is a consonant or a vowel on its own, such as ㅋ. */
  public static boolean isLetter(int codePoint) {
    return codePoint >= 'ㄱ' && codePoint <= 'ㅣ';
  }

  public static char head(int syllable) {
    return HEADS.charAt((syllable - FIRST) / PER_HEAD);
  }

  public static char vowel(int syllable) {
    return VOWELS.charAt(rhymeNumber(syllable) / PER_VOWEL);
  }

  public static char tail(int syllable) {
    return TAILS.charAt(tailNumber(syllable));
  }

  /** The tail's place in Unicode's order, from 0 for none to 27. */
  public static int tailNumber(int syllable) {
    return (syllable - FIRST) % PER_VOWEL;
  }

  /** The place of the vowel and the tail together, in Unicode's order. */
  public static int rhymeNumber(int syllable) {
    return (syllable - FIRST) % PER_HEAD;
  }

  public static char withTail(int syllable, char tail) {
    return (char) (syllable - tailNumber(syllable) + TAILS.indexOf(tail));
  }

  public static char withVowel(int syllable, char vowel) {
    return syllable(head(syllable), vowel, tail(syllable));
  }

  /** Whether a letter can end a syllable. */
  public static boolean isTail(int letter) {
    return TAILS.indexOf(letter) > 0;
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
