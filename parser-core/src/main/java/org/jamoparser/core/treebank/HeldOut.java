package org.jamoparser.core.treebank;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jamoparser.core.hangul.Normalisation;

/**
 * A set of sentences to look for in other data, such as dev and test in what is trained on. Texts
 * are compared in NFC and without spaces, so tokenisation does not matter. Safe to share between
 * threads.
 */
public final class HeldOut {
  /** From this many characters on, a sentence inside other text is no coincidence. */
  private static final int DISTINCTIVE = 8;

  private static final int FILTER_BITS = 22;
  private static final String STOPS = ".?!…。？！";

  private final Set<String> texts = new HashSet<>();
  private final Map<Long, List<String>> byOpening = new HashMap<>();

  /** Spares nearly every position of a line the look-up in {@link #byOpening}. */
  private final BitSet openings = new BitSet(1 << FILTER_BITS);

  public HeldOut(Collection<TreebankSentence> sentences) {
    for (TreebankSentence sentence : sentences) {
      String text = squeeze(sentence.spelledText());
      if (texts.add(text) && text.length() >= DISTINCTIVE) {
        long window = 0;
        for (int i = 0; i < DISTINCTIVE; i++) {
          window = slide(window, text.charAt(i));
        }
        byOpening.computeIfAbsent(window, unused -> new ArrayList<>()).add(text);
        openings.set(filterBit(window));
      }
    }
  }

  /** Returns whether this very sentence is one of the set. */
  public boolean contains(TreebankSentence sentence) {
    return texts.contains(squeeze(sentence.spelledText()));
  }

  /**
   * Returns whether a line of raw text holds one of the set. A sentence of under eight characters,
   * such as 네, counts only where it is a whole sentence of the line: it would be part of many.
   */
  public boolean occursIn(String rawLine) {
    String line = squeeze(rawLine);
    return texts.contains(line) || holdsLong(line) || holdsShort(line);
  }

  private boolean holdsLong(String line) {
    long window = 0;
    for (int i = 0; i < line.length(); i++) {
      window = slide(window, line.charAt(i));
      if (openings.get(filterBit(window))) {
        for (String text : byOpening.getOrDefault(window, List.of())) {
          if (line.startsWith(text, i + 1 - DISTINCTIVE)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private boolean holdsShort(String line) {
    for (int start = 0, end = 0; start < line.length(); start = end) {
      while (end < line.length() && STOPS.indexOf(line.charAt(end)) < 0) {
        end++;
      }
      int stop = end;
      while (end < line.length() && STOPS.indexOf(line.charAt(end)) >= 0) {
        end++;
      }
      if (stop - start < DISTINCTIVE
          && (texts.contains(line.substring(start, stop))
              || texts.contains(line.substring(start, end)))) {
        return true;
      }
    }
    return false;
  }

  /** Hashes the last {@link #DISTINCTIVE} characters: older ones have been shifted out. */
  private static long slide(long window, char next) {
    return (window << (Long.SIZE / DISTINCTIVE)) ^ next;
  }

  private static int filterBit(long window) {
    return (int) ((window * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - FILTER_BITS));
  }

  private static String squeeze(String text) {
    char[] chars = Normalisation.compose(text).toCharArray();
    int kept = 0;
    for (char c : chars) {
      if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        chars[kept++] = c;
      }
    }
    return new String(chars, 0, kept);
  }
}
