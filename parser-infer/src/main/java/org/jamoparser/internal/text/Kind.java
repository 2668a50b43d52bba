package org.jamoparser.internal.text;

import org.jamoparser.core.hangul.Hangul;

/** What a character, or a piece of text, is to the segmenter. */
enum Kind {
  HANGUL(1),
  /** A letter of any other script. */
  LETTER(2),
  DIGIT(3),
  /** A lone consonant or vowel, as in ㅋㅋ. */
  JAMO(4),
  STOP(5),
  COMMA(6),
  OPENER(7),
  CLOSER(8),
  QUOTE(9),
  /** What colours a sentence's end without being a stop: an emoji, a tilde, a caret. */
  EMOTE(10),
  SYMBOL(11);

  private static final Kind[] ASCII = new Kind[128];

  static {
    for (int c = 0; c < ASCII.length; c++) {
      ASCII[c] = classify(c);
    }
  }

  /** Stands for the kind in features, and so in trained models. */
  final int code;

  Kind(int code) {
    this.code = code;
  }

  /** The kind of a code point that is composed and folded to its usual width. */
  static Kind of(int c) {
    return Hangul.isSyllable(c) ? HANGUL : c < ASCII.length ? ASCII[c] : classify(c);
  }

  boolean isWord() {
    return this == HANGUL || this == LETTER || this == DIGIT;
  }

  private static Kind classify(int c) {
    if (".?!…‥⋯。‼⁇⁈⁉".indexOf(c) >= 0) {
      return STOP;
    } else if (",、:".indexOf(c) >= 0) {
      return COMMA;
    } else if ("\"'`“”‘’„〝〞".indexOf(c) >= 0) {
      return QUOTE;
    } else if ("~^;〜♡♥♪".indexOf(c) >= 0 || isEmoji(c)) {
      return EMOTE;
    } else if (Hangul.isLetter(c)) {
      return JAMO;
    } else if (Character.isDigit(c)) {
      return DIGIT;
    } else if (Character.isLetter(c)) {
      return LETTER;
    }
    int type = Character.getType(c);
    if (type == Character.START_PUNCTUATION || c == '<' || c == '«') {
      return OPENER;
    }
    return type == Character.END_PUNCTUATION || c == '>' || c == '»' ? CLOSER : SYMBOL;
  }

  /** Leaves out the stars, telephones, hands and ticks that open the items of a list. */
  private static boolean isEmoji(int c) {
    return (c >= 0x1F1E6 && c <= 0x1FAFF)
        || (c >= 0x2600 && c <= 0x2767 && "★☆☎☏☞☐☑✓✔✅❍❏❖".indexOf(c) < 0);
  }
}
