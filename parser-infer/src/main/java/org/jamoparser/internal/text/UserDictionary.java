package org.jamoparser.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.morph.Conjugation;
import org.jamoparser.core.morph.ListedWord;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.core.morph.Paradigm;
import org.jamoparser.core.morph.Sejong;
import org.jamoparser.core.morph.SyllableAligner;
import org.jamoparser.core.morph.WordView;
import org.jamoparser.internal.engine.Tokens;

/** The user's words, and where they occur in tokens. Immutable and thread-safe. */
public final class UserDictionary {
  public static final UserDictionary EMPTY = new UserDictionary(List.of());

  /**
   * Each entry's spellings as {@link Graphemes} keys, in order, so that those with one prefix lie
   * together.
   */
  private final int[][] spellings;

  /** The entries that each spelling may stand for: several predicates may share one. */
  private final List<List<Entry>> entries;

  private final boolean hasSpaces;

  /**
   * A line of a dictionary.
   *
   * @param word with one plain space wherever it has any
   * @param morphemes the word under its tag, or a ready-made analysis
   */
  record Entry(String word, List<Morph> morphemes) {
    String tag() {
      return morphemes.get(morphemes.size() - 1).tag();
    }

    boolean conjugates() {
      return morphemes.size() == 1 && Sejong.isPredicate(tag());
    }
  }

  UserDictionary(Collection<Entry> all) {
    Map<int[], List<Entry>> bySpelling = new TreeMap<>(Arrays::compare);
    for (Entry entry : all) {
      String word = entry.word();
      for (String spelling :
          entry.conjugates()
              ? Conjugation.allomorphs(word, Paradigm.possible(word))
              : Set.of(word)) {
        bySpelling
            .computeIfAbsent(keys(Graphemes.of(spelling)), keys -> new ArrayList<>())
            .add(entry);
      }
    }
    spellings = bySpelling.keySet().toArray(new int[0][]);
    entries = List.copyOf(bySpelling.values());
    hasSpaces = all.stream().anyMatch(entry -> entry.word().contains(" "));
  }

  public boolean isEmpty() {
    return spellings.length == 0;
  }

  /** The engine's input, with the entries that occur in each form. */
  public Tokens tokens(List<String> forms) {
    if (isEmpty()) {
      return new Tokens(forms);
    }
    Map<Integer, List<ListedWord>> listed = new HashMap<>();
    Graphemes graphemes = new Graphemes();
    for (int token = 0; token < forms.size(); token++) {
      String form = Normalisation.compose(forms.get(token));
      graphemes.load(form.toCharArray(), 0, form.length());
      // The network sees only the ends of a very long word, so it cannot judge entries inside one.
      int starts = graphemes.count() > 2 * WordView.EDGE ? 1 : graphemes.count();
      List<ListedWord> found = new ArrayList<>();
      for (int grapheme = 0; grapheme < starts; grapheme++) {
        for (Match match : matches(graphemes, grapheme)) {
          if (!cutsWord(graphemes, grapheme) && !cutsWord(graphemes, match.end())) {
            found.add(
                place(
                    match.entry(), form, graphemes.start(grapheme), graphemes.start(match.end())));
          }
        }
      }
      if (!found.isEmpty()) {
        listed.put(token, found);
      }
    }
    return new Tokens(forms, listed);
  }

  /** Whether the gap before a grapheme lies inside a number, or a word of another script. */
  private static boolean cutsWord(Graphemes graphemes, int grapheme) {
    Kind kind = graphemes.kind(grapheme);
    return (kind == Kind.LETTER || kind == Kind.DIGIT) && kind == graphemes.kind(grapheme - 1);
  }

  private static ListedWord place(Entry entry, String form, int from, int to) {
    int start = form.codePointCount(0, from);
    int end = start + form.codePointCount(from, to);
    List<Morph> morphemes = new ArrayList<>();
    if (entry.morphemes().size() > 1) {
      for (Morph morph : SyllableAligner.place(form.substring(from, to), entry.morphemes())) {
        morphemes.add(morph.at(start + morph.start(), start + morph.end()));
      }
    } else {
      Morph only = entry.morphemes().get(0);
      boolean asTyped = !entry.conjugates() && only.form().equals(entry.word());
      morphemes.add(
          new Morph(asTyped ? form.substring(from, to) : only.form(), only.tag(), start, end));
    }
    return new ListedWord(start, end, morphemes);
  }

  /** The end of the longest entry that starts at a grapheme, or that grapheme. */
  int longestEnd(Graphemes graphemes, int from) {
    List<Match> matches = matches(graphemes, from);
    return matches.isEmpty() ? from : matches.get(0).end();
  }

  /**
   * The end of the word at a grapheme if it is an entry, alone or inflected; otherwise that
   * grapheme.
   */
  int inflectedEnd(Graphemes graphemes, int from) {
    for (Match match : matches(graphemes, from)) {
      int end = graphemes.wordEnd(match.end());
      if (end - match.end() <= Suffixes.LONGEST
          && Suffixes.mayFollow(match.entry().tag(), graphemes.keys(match.end(), end))) {
        return end;
      }
    }
    return from;
  }

  /** Whether some entry has a space in it. */
  boolean hasSpaces() {
    return hasSpaces;
  }

  /** Whether an entry starts with all the graphemes, and has a space next. */
  boolean continuesAfterSpace(Graphemes graphemes) {
    int[] keys = Arrays.copyOf(keys(graphemes), graphemes.count() + 1);
    keys[keys.length - 1] = ' ';
    int at = -1 - Arrays.binarySearch(spellings, keys, Arrays::compare);
    return at >= 0 && at < spellings.length && Arrays.mismatch(spellings[at], keys) == keys.length;
  }

  /** An entry, and the grapheme after its last. */
  private record Match(Entry entry, int end) {}

  /** The entries that start at a grapheme, the longest first. */
  private List<Match> matches(Graphemes graphemes, int from) {
    List<Match> found = new ArrayList<>(0);
    int low = 0;
    int high = spellings.length;
    for (int grapheme = from, depth = 0; grapheme < graphemes.count(); grapheme++) {
      int key = graphemes.key(grapheme);
      low = firstAtLeast(low, high, depth, key);
      high = firstAtLeast(low, high, depth, key + 1);
      if (low == high) {
        break;
      }
      if (spellings[low].length == ++depth) {
        for (Entry entry : entries.get(low)) {
          found.add(0, new Match(entry, grapheme + 1));
        }
      }
    }
    return found;
  }

  private int firstAtLeast(int from, int to, int depth, int key) {
    int low = from;
    int high = to;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (spellings[middle].length <= depth || spellings[middle][depth] < key) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  static int[] keys(Graphemes graphemes) {
    return graphemes.keys(0, graphemes.count()).codePoints().toArray();
  }
}
