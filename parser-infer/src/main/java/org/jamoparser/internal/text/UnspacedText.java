package org.jamoparser.internal.text;

import java.util.Arrays;
import org.jamoparser.core.hangul.Hangul;

/**
 * A stretch of text as the {@link GapNetwork} sees it: its characters without the spaces, each of
 * which knows whether a space follows. Gap i lies after character i. Reused.
 */
public final class UnspacedText {
  /** How many hashes describe a character. A change to them needs a new format version. */
  public static final int FEATURES = 5;

  /** A longer run of digits, Latin letters or one mark would hide the words around it. */
  private static final int LONGEST_REPEAT = 3;

  private final Graphemes graphemes = new Graphemes();
  private int[] keys = {};
  private int[] ends = {};
  private boolean[] spaced = {};
  private int count;

  /** Takes the first {@code length} units of a text. */
  public void load(char[] text, int length) {
    if (keys.length < length) {
      keys = new int[Math.max(length, 2 * keys.length)];
      ends = new int[keys.length];
      spaced = new boolean[keys.length];
    }
    Arrays.fill(spaced, 0, length, false);
    count = 0;
    for (int at = 0; at < length; at++) {
      if (!Spaces.separates(text[at]) && !Spaces.isInvisible(text[at])) {
        int start = at;
        while (at < length && !Spaces.separates(text[at])) {
          at++;
        }
        graphemes.load(text, start, Spaces.visibleEnd(text, start, at));
        addRun(start);
      }
    }
  }

  private void addRun(int start) {
    int repeats = 0;
    for (int grapheme = 0; grapheme < graphemes.count(); grapheme++) {
      Kind kind = graphemes.kind(grapheme);
      int key = kind == Kind.HANGUL ? graphemes.key(grapheme) : fold(graphemes.key(grapheme), kind);
      repeats = grapheme > 0 && kind != Kind.HANGUL && key == keys[count - 1] ? repeats + 1 : 0;
      if (repeats < LONGEST_REPEAT) {
        keys[count++] = key;
      }
      ends[count - 1] = start + graphemes.start(grapheme + 1);
    }
    spaced[count - 1] = true;
  }

  private static int fold(int key, Kind kind) {
    return switch (kind) {
      case DIGIT -> '0';
      case LETTER -> key >= 0x3040 ? '漢' : Character.isUpperCase(key) ? 'A' : 'a';
      case EMOTE -> key >= 0x2600 && key != '〜' ? '♥' : key;
      case QUOTE -> "'`‘’".indexOf(key) >= 0 ? '\'' : '"';
      default -> key;
    };
  }

  public int count() {
    return count;
  }

  /** Where a character ends in the text, in UTF-16 units. */
  public int end(int character) {
    return ends[character];
  }

  /** Whether a space follows a character. One always follows the last. */
  public boolean isSpaced(int character) {
    return spaced[character];
  }

  public void removeSpace(int character) {
    spaced[character] = false;
  }

  /** Whether a character is a stop, or a mark such as ~ or ㅋ that may stand for one. */
  public boolean isFinalMark(int character) {
    Kind kind = Kind.of(keys[character]);
    return kind == Kind.STOP || kind == Kind.EMOTE || kind == Kind.JAMO;
  }

  /**
   * Writes {@link #FEATURES} hashes: of the character, of its shape with the spaces around it, of
   * its syllable less the coda, of it and the next, and of it and both neighbours.
   */
  public void describe(int character, int[] hashes, int at) {
    int key = keys[character];
    int before = character > 0 ? keys[character - 1] : 0;
    int after = character + 1 < count ? keys[character + 1] : 0;
    int spaces = (spaced[character] ? 1 : 0) + (character == 0 || spaced[character - 1] ? 2 : 0);
    boolean syllable = Hangul.isSyllable(key);
    int coda = syllable ? Hangul.codaNumber(key) : 0;
    hashes[at] = hash(1, key, 0);
    hashes[at + 1] = hash(2, syllable ? coda : -Kind.of(key).code, spaces);
    hashes[at + 2] = hash(3, key - coda, spaces & 1);
    hashes[at + 3] = hash(4, key, after);
    hashes[at + 4] = hash(5 + before, key, after);
  }

  private static int hash(int a, int b, int c) {
    long mixed = (((long) a << 42) + ((long) b << 21) + c) * 0x9E3779B97F4A7C15L;
    return (int) (((mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32);
  }
}
