package org.jamoparser.core.vocabulary;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Numbers distinct strings from 0. It keeps them as one text, so that it loads quickly and looks up
 * part of a word without copying it.
 */
public final class Vocabulary {
  public static final int ABSENT = -1;
  public static final Vocabulary EMPTY = new Vocabulary("");

  private final String lines;
  private final int[] starts;

  /**
   * Open addressing. A slot's low bits hold an id plus one, and the others the rest of its hash, so
   * that a look-up seldom reads an entry that is not its own: most look-ups find nothing.
   */
  private final int[] slots;

  /** Takes the entries, each ended by a line feed. */
  public Vocabulary(String lines) {
    this.lines = lines;
    char[] chars = lines.toCharArray();
    int size = 0;
    for (char c : chars) {
      size += c == '\n' ? 1 : 0;
    }
    starts = new int[size + 1];
    slots = new int[Integer.highestOneBit(2 * size + 1) * 2];
    int mask = slots.length - 1;
    int id = 0;
    int hash = 0;
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] != '\n') {
        hash = mix(hash, chars[i]);
        continue;
      }
      int rotated = Integer.rotateRight(hash, 8);
      int slot = rotated & mask;
      while (slots[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      slots[slot] = (rotated & ~mask) | ++id;
      starts[id] = i + 1;
      hash = 0;
    }
  }

  public static Vocabulary of(Collection<String> entries) {
    return new Vocabulary(entries.isEmpty() ? "" : String.join("\n", entries) + "\n");
  }

  /** These entries under their old numbers, then the items that are new. */
  public Vocabulary extend(Collection<String> items) {
    Set<String> all = new LinkedHashSet<>(entries());
    all.addAll(items);
    return of(all);
  }

  /** One step of a hash whose high bits are good. Stored n-gram tables depend on it. */
  public static int mix(int hash, int value) {
    return (Integer.rotateLeft(hash, 13) ^ value) * 0x9E3779B1;
  }

  public int size() {
    return starts.length - 1;
  }

  public String get(int id) {
    return lines.substring(starts[id], starts[id + 1] - 1);
  }

  public List<String> entries() {
    List<String> entries = new ArrayList<>(size());
    for (int id = 0; id < size(); id++) {
      entries.add(get(id));
    }
    return entries;
  }

  /** What the constructor takes. */
  public String lines() {
    return lines;
  }

  public int indexOf(String entry) {
    return indexOf(entry, 0, entry.length());
  }

  /** The id of a part of {@code text}, or {@link #ABSENT}. */
  public int indexOf(String text, int from, int to) {
    int hash = 0;
    for (int i = from; i < to; i++) {
      hash = mix(hash, text.charAt(i));
    }
    int mask = slots.length - 1;
    int rotated = Integer.rotateRight(hash, 8);
    for (int slot = rotated & mask; slots[slot] != 0; slot = (slot + 1) & mask) {
      int id = (slots[slot] & mask) - 1;
      if (((slots[slot] ^ rotated) & ~mask) == 0
          && starts[id + 1] - 1 - starts[id] == to - from
          && lines.regionMatches(starts[id], text, from, to - from)) {
        return id;
      }
    }
    return ABSENT;
  }
}
