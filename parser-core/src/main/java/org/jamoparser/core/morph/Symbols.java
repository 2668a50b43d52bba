package org.jamoparser.core.morph;

import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.hangul.Normalisation;

/** Splits and tags whatever is not a Hangul syllable, by its Unicode class alone. */
final class Symbols {
  private static final int ZERO_WIDTH_JOINER = 0x200D;

  private Symbols() {}

  /** Adds the morphemes of a stretch of a word that holds no syllable. */
  static void split(int[] word, int from, int to, List<Morph> morphemes) {
    for (int start = from, end; start < to; start = end) {
      end = addressEnd(word, start, to);
      String tag = end > start ? "SL" : tag(word, start, to);
      end = end > start ? end : runEnd(word, start, to, tag);
      morphemes.add(new Morph(new String(word, start, end - start), tag, start, end));
    }
  }

  private static String tag(int[] word, int at, int to) {
    int c = Normalisation.narrow(word[at]);
    if (Character.isDigit(c)) {
      boolean keycap = at + 1 < to && (word[at + 1] == 0xFE0F || word[at + 1] == 0x20E3);
      return keycap ? "SW" : "SN";
    } else if ("…‥⋯".indexOf(c) >= 0 || (c == '.' && at + 1 < to && word[at + 1] == word[at])) {
      return "SE";
    } else if (".?!。｡".indexOf(c) >= 0) {
      return "SF";
    } else if (",:;/·ㆍ・･、､".indexOf(c) >= 0) {
      return "SP";
    } else if ("~∼〜".indexOf(c) >= 0) {
      return "SO";
    } else if ("\"'`<>".indexOf(c) >= 0) {
      return "SS";
    } else if (Character.isLetter(c)) {
      Character.UnicodeScript script = Character.UnicodeScript.of(c);
      return script == Character.UnicodeScript.HAN
          ? "SH"
          : script == Character.UnicodeScript.HANGUL ? "SW" : "SL";
    }
    return switch (Character.getType(c)) {
      case Character.START_PUNCTUATION,
          Character.END_PUNCTUATION,
          Character.INITIAL_QUOTE_PUNCTUATION,
          Character.FINAL_QUOTE_PUNCTUATION,
          Character.DASH_PUNCTUATION ->
          "SS";
      default -> "SW";
    };
  }

  private static int runEnd(int[] word, int start, int to, String tag) {
    int end = start + 1;
    while (end < to && (isAttached(word, start, end) || continues(word, end, to, tag))) {
      end++;
    }
    return end;
  }

  /** Whether a character is part of the grapheme cluster before it. */
  private static boolean isAttached(int[] word, int start, int at) {
    int type = Character.getType(word[at]);
    boolean flag =
        at == start + 1 && isRegionalIndicator(word[start]) && isRegionalIndicator(word[at]);
    return flag
        || type == Character.NON_SPACING_MARK
        || type == Character.COMBINING_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT
        || (word[at] >= 0x1F3FB && word[at] <= 0x1F3FF) // skin tones
        || word[at - 1] == ZERO_WIDTH_JOINER;
  }

  private static boolean isRegionalIndicator(int c) {
    return c >= 0x1F1E6 && c <= 0x1F1FF;
  }

  private static boolean continues(int[] word, int at, int to, String tag) {
    int c = Normalisation.narrow(word[at]);
    boolean more = at + 1 < to;
    return switch (tag) {
      case "SN" ->
          Character.isDigit(c)
              || ((c == '.' || c == ',') && more && Character.isDigit(word[at + 1]));
      case "SL" ->
          tag(word, at, to).equals(tag)
              || ((c == '\'' || c == '’') && more && tag(word, at + 1, to).equals(tag));
      case "SE" -> c == '.' || tag(word, at, to).equals(tag);
      case "SH", "SF", "SO" -> tag(word, at, to).equals(tag);
      case "SS" -> false;
      // ㅋㅋㅋ and ^^ are one morpheme, and each emoji is its own.
      default ->
          (Hangul.isLetter(c) && Hangul.isLetter(word[at - 1]))
              || (c < 0x80 && word[at] == word[at - 1]);
    };
  }

  /** The end of a web or mail address, a file name or a dotted abbreviation; or {@code start}. */
  private static int addressEnd(int[] word, int start, int to) {
    if (!isAsciiWord(word[start]) || (start > 0 && isAddressPart(word[start - 1]))) {
      return start;
    }
    int end = start;
    boolean dotted = false;
    for (int at = start; at < to && isAddressPart(word[at]); at++) {
      if (isAsciiWord(word[at]) || word[at] == '/') {
        end = at + 1;
        dotted |=
            Character.isLetter(word[at])
                && at > start + 1
                && word[at - 1] == '.'
                && isAsciiWord(word[at - 2]);
      }
    }
    return dotted ? end : start;
  }

  private static boolean isAddressPart(int c) {
    return isAsciiWord(c) || ".:/@?=&%#_-+~".indexOf(c) >= 0;
  }

  private static boolean isAsciiWord(int c) {
    return c < 0x80 && Character.isLetterOrDigit(c);
  }
}
