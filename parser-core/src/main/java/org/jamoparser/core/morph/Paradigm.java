package org.jamoparser.core.morph;

import org.jamoparser.core.hangul.Hangul;

/**
 * How a stem changes before a vowel, where its spelling does not tell. The classes that spelling
 * does tell (하다, and stems in ㄹ or ㅡ) count as regular. Model files store these names.
 */
public enum Paradigm {
  /** 받다, 받아. */
  REGULAR,
  /** 걷다, 걸어. */
  D_IRREGULAR,
  /** 덥다, 더워. */
  B_IRREGULAR,
  /** 짓다, 지어. */
  S_IRREGULAR,
  /** 노랗다, 노래. */
  H_IRREGULAR,
  /** 모르다, 몰라. */
  REU_IRREGULAR,
  /** 푸르다, 푸르러. */
  REO_IRREGULAR,
  /** 푸다, 퍼. */
  U_IRREGULAR;

  /** A set of paradigms has this bit for each. */
  @SuppressWarnings("EnumOrdinal") // Bits are never stored.
  public int bit() {
    return 1 << ordinal();
  }

  /** The set that a stem of this spelling could belong to. */
  public static int possible(String stem) {
    char last = stem.charAt(stem.length() - 1);
    if (!Hangul.isSyllable(last)) {
      return REGULAR.bit();
    }
    return REGULAR.bit()
        | switch (Hangul.coda(last)) {
          case 'ㄷ' -> D_IRREGULAR.bit();
          case 'ㅂ' -> B_IRREGULAR.bit();
          case 'ㅅ' -> S_IRREGULAR.bit();
          case 'ㅎ' -> H_IRREGULAR.bit();
          default ->
              last == '르' && stem.length() > 1
                  ? REU_IRREGULAR.bit() | REO_IRREGULAR.bit()
                  : last == '푸' ? U_IRREGULAR.bit() : 0;
        };
  }
}
