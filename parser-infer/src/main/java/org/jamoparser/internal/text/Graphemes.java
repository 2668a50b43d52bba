package org.jamoparser.internal.text;

import java.nio.CharBuffer;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.hangul.Normalisation;

/**
 * The grapheme clusters of one run. Each has a key, its first code point once composed and folded
 * to the usual width, so that the rules and the model see NFD and wide text as they see plain text.
 */
final class Graphemes {
  private static final Pattern CLUSTER = Pattern.compile("\\X");

  private int[] keys = new int[16];
  private Kind[] kinds = new Kind[16];
  private int[] ends = new int[16];
  private int count;
  private boolean oneWord;

  static Graphemes of(String text) {
    Graphemes graphemes = new Graphemes();
    graphemes.load(text.toCharArray(), 0, text.length());
    return graphemes;
  }

  void load(char[] text, int from, int to) {
    if (to - from > keys.length) {
      keys = Arrays.copyOf(keys, 2 * (to - from));
      kinds = Arrays.copyOf(kinds, keys.length);
      ends = Arrays.copyOf(ends, keys.length);
    }
    count = 0;
    oneWord = true;
    for (int at = from; at < to; ) {
      char c = text[at];
      if (isPlain(c) && (at + 1 == to || isPlain(text[at + 1]))) {
        add(c, Kind.of(c), ++at - from);
      } else {
        int end = clusterEnd(text, at, to);
        addCluster(new String(text, at, end - at), end - from);
        at = end;
      }
    }
  }

  int count() {
    return count;
  }

  /** Whether all are letters and digits. */
  boolean isOneWord() {
    return oneWord;
  }

  /** A space outside the run. */
  int key(int grapheme) {
    return grapheme >= 0 && grapheme < count ? keys[grapheme] : ' ';
  }

  Kind kind(int grapheme) {
    return grapheme >= 0 && grapheme < count ? kinds[grapheme] : Kind.SYMBOL;
  }

  /** In UTF-16 units from the start of the run; {@code grapheme} may be {@link #count}. */
  int start(int grapheme) {
    return grapheme == 0 ? 0 : ends[grapheme - 1];
  }

  String keys(int from, int to) {
    return new String(keys, from, to - from);
  }

  /** The first grapheme from {@code from} on that is no letter or digit. */
  int wordEnd(int from) {
    int end = from;
    while (kind(end).isWord()) {
      end++;
    }
    return end;
  }

  private void add(int key, Kind kind, int end) {
    keys[count] = key;
    kinds[count] = kind;
    ends[count++] = end;
    oneWord &= kind.isWord();
  }

  private void addCluster(String cluster, int end) {
    int first = cluster.codePointAt(0);
    if (count > 0 && Spaces.isInvisible(first)) {
      ends[count - 1] = end;
      return;
    }
    int key = fold(Normalisation.compose(cluster).codePointAt(0));
    boolean keycap = cluster.indexOf(0x20E3) >= 0;
    add(keycap ? 0x20E3 : key, keycap ? Kind.SYMBOL : Kind.of(key), end);
  }

  private static int fold(int c) {

    return switch (c) {
      case 'ㆍ', 'ᆞ', '・', '･' -> '·'; // Keyboards offer the old vowel in place of the middle dot.
      case '｡' -> '。';
      case '｢' -> '「';
      case '｣' -> '」';
      default -> Normalisation.narrow(c);
    };
  }

  /** Whether a character is its own key, and forms no cluster with another such. */
  private static boolean isPlain(char c) {
    return Hangul.isSyllable(c)
        || (c < 0x300 && c != 0xAD)
        || (c >= 0x4E00 && c <= 0x9FFF)
        || (c >= 0x2010 && c <= 0x2027)
        || (c >= 0x3001 && c <= 0x301F)
        || Hangul.isLetter(c);
  }

  private static int clusterEnd(char[] text, int at, int to) {
    Matcher matcher = CLUSTER.matcher(CharBuffer.wrap(text, at, to - at));
    return matcher.lookingAt() ? at + matcher.end() : to;
  }
}
