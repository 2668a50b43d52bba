package org.jamoparser.core.hangul;

/**
 * Splits a syllable into its initial, vowel and coda, and joins them again. Letters are the 51
 * compatibility jamo, so a consonant is the same letter as an initial and as a coda.
 */
public final class Hangul {
  /** The coda of a syllable that has none. */
  public static final char NO_CODA = '∅';

  private static final int FIRST = 0xAC00;
  private static final String INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
  private static final String VOWELS = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
  private static final String CODAS = NO_CODA + "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
  private static final int PER_VOWEL = 28;
  private static final int PER_INITIAL = 21 * PER_VOWEL;

  /** How many there are. */
  public static final int SYLLABLES = 19 * PER_INITIAL;

  private Hangul() {}

  public static boolean isSyllable(int codePoint) {
    return codePoint >= FIRST && codePoint < FIRST + SYLLABLES;
  }

  /** A syllable's place among all, from 0. */
  public static int number(int syllable) {
    return syllable - FIRST;
  }

  /** Whether it is a consonant or a vowel on its own, such as ㅋ. */
  public static boolean isLetter(int codePoint) {
    return codePoint >= 'ㄱ' && codePoint <= 'ㅣ';
  }

  public static char initial(int syllable) {
    return INITIALS.charAt((syllable - FIRST) / PER_INITIAL);
  }

  public static char vowel(int syllable) {
    return VOWELS.charAt(rhymeNumber(syllable) / PER_VOWEL);
  }

  public static char coda(int syllable) {
    return CODAS.charAt(codaNumber(syllable));
  }

  /** The coda's place in Unicode's order, from 0 for none to 27. */
  public static int codaNumber(int syllable) {
    return (syllable - FIRST) % PER_VOWEL;
  }

  /** The place of the vowel and the coda together, in Unicode's order. */
  public static int rhymeNumber(int syllable) {
    return (syllable - FIRST) % PER_INITIAL;
  }

  public static char withCoda(int syllable, char coda) {
    return (char) (syllable - codaNumber(syllable) + CODAS.indexOf(coda));
  }

  public static char withVowel(int syllable, char vowel) {
    return syllable(initial(syllable), vowel, coda(syllable));
  }

  /** Whether a letter can end a syllable. */
  public static boolean isCoda(int letter) {
    return CODAS.indexOf(letter) > 0;
  }

  public static char syllable(char initial, char vowel, char coda) {
    return (char)
        (FIRST
            + INITIALS.indexOf(initial) * PER_INITIAL
            + VOWELS.indexOf(vowel) * PER_VOWEL
            + CODAS.indexOf(coda));
  }

  /** The three letters of a syllable; any other character is its own one letter. */
  public static String letters(int codePoint) {
    return isSyllable(codePoint)
        ? new String(new char[] {initial(codePoint), vowel(codePoint), coda(codePoint)})
        : Character.toString(codePoint);
  }
}
