package org.jamoparser.internal.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.hangul.Normal;
import org.jamoparser.internal.engine.Tokens;

/** Words that stay whole and take a given tag. Immutable and thread-safe. */
public final class UserDictionary {
  public static final UserDictionary EMPTY = new UserDictionary(Map.of());

  /** The words' keys in order, so that those with one prefix lie together, the shortest first. */
  private final int[][] words;

  private final String[] tags;

  /** Takes each word's keys, in order, with its tag. */
  UserDictionary(Map<int[], String> entries) {
    words = entries.keySet().toArray(new int[0][]);
    tags = entries.values().toArray(new String[0]);
  }

  public boolean isEmpty() {
    return words.length == 0;
  }

  /** The engine's input, with a stem for each form that is an entry, alone or inflected. */
  public Tokens tokens(List<String> forms) {
    if (isEmpty()) {
      return new Tokens(forms);
    }
    Map<Integer, Tokens.Stem> stems = new HashMap<>();
    Cells cells = new Cells();
    for (int token = 0; token < forms.size(); token++) {
      String form = forms.get(token);
      cells.load(form.toCharArray(), 0, form.length());
      int entry = find(cells, 0, true);
      if (entry >= 0 && onlyMarksFrom(cells, cells.wordEnd(words[entry].length))) {
        String stem = Normal.compose(form.substring(0, cells.start(words[entry].length)));
        stems.put(token, new Tokens.Stem(stem.codePointCount(0, stem.length()), tags[entry]));
      }
    }
    return new Tokens(forms, stems);
  }

  /** The end of the longest entry that starts at a cell, or that cell. */
  int longestEnd(Cells cells, int from) {
    int entry = find(cells, from, false);
    return entry < 0 ? from : from + words[entry].length;
  }

  /** The end of the word at a cell if it is an entry, alone or inflected; otherwise that cell. */
  int inflectedEnd(Cells cells, int from) {
    int entry = find(cells, from, true);
    return entry < 0 ? from : cells.wordEnd(from + words[entry].length);
  }

  /** The longest entry at a cell, or -1; if {@code inflected}, only suffixes may follow it. */
  private int find(Cells cells, int from, boolean inflected) {
    int found = -1;
    int low = 0;
    int high = words.length;
    for (int depth = 0; from + depth < cells.count(); depth++) {
      int key = cells.key(from + depth);
      low = firstAtLeast(low, high, depth, key);
      high = firstAtLeast(low, high, depth, key + 1);
      if (low == high) {
        break;
      }
      if (words[low].length == depth + 1
          && (!inflected || isSuffix(cells, from + depth + 1, tags[low]))) {
        found = low;
      }
    }
    return found;
  }

  private int firstAtLeast(int from, int to, int depth, int key) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (words[middle].length <= depth || words[middle][depth] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static boolean isSuffix(Cells cells, int from, String tag) {
    int end = cells.wordEnd(from);
    return end - from <= Suffixes.LONGEST && Suffixes.mayFollow(tag, cells.keys(from, end));
  }

  private static boolean onlyMarksFrom(Cells cells, int from) {
    for (int cell = from; cell < cells.count(); cell++) {
      if (cells.kind(cell).isWord()) {
        return false;
      }
    }
    return true;
  }
}
