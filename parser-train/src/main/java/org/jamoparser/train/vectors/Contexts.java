package org.jamoparser.train.vectors;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jamoparser.train.data.Frequencies;

/**
 * Counts each key against its contexts. Every position has its own columns, and endings say most,
 * so that keys come out alike when they behave alike in a sentence.
 */
final class Contexts {
  private static final int STEMS = 8000;
  private static final int DISTANT_STEMS = 2000;
  private static final int ENDINGS = 1000;
  private static final int DISTANT_ENDINGS = 300;
  private static final int REACH = 2;

  // What is kept for each type, side by side so that a token costs one cache miss.
  private static final int ROW = 0;
  private static final int HIDDEN_ROW = 1;
  private static final int STEM = 2;
  private static final int ENDING = 3;
  private static final int FIELDS = 4;

  /** A block of columns: the commonest values of one field, some tokens away from the key. */
  private record Slot(int offset, int field, int values) {}

  private static final List<Slot> NEIGHBOURS =
      List.of(
          new Slot(-1, ENDING, ENDINGS),
          new Slot(1, ENDING, ENDINGS),
          new Slot(-2, ENDING, DISTANT_ENDINGS),
          new Slot(2, ENDING, DISTANT_ENDINGS),
          new Slot(-1, STEM, STEMS),
          new Slot(1, STEM, STEMS),
          new Slot(-2, STEM, DISTANT_STEMS),
          new Slot(2, STEM, DISTANT_STEMS));

  private final Slot[] slots;

  /** [1 + types, FIELDS]. The first row stands for a line's edge, whose stem and ending are 0. */
  private final int[] fields;

  private final SparseCounts counts;
  private final int[] window = new int[2 * REACH + 1];
  private final int[] columns;

  private Contexts(List<Word> words, Unit unit, Map<String, Integer> rows) {
    slots = slots(unit);
    columns = new int[slots.length];
    counts = new SparseCounts(rows.size(), Arrays.stream(slots).mapToInt(Slot::values).sum());
    fields = new int[(1 + words.size()) * FIELDS];
    fields[ROW] = -1;
    fields[HIDDEN_ROW] = -1;
    Map<String, Integer> stems = commonest(words, Contexts::stemLabel, STEMS);
    Map<String, Integer> endings = commonest(words, Contexts::endingLabel, ENDINGS);
    ToIntFunction<String> finder = unit.finder(List.copyOf(rows.keySet()));
    int at = FIELDS;
    for (Word word : words) {
      int row = finder.applyAsInt(word.form());
      // 학교 learns from 학교에서 too, even when that word has a key of its own.
      int own = word.sure() ? rows.getOrDefault(unit.own(word), -1) : -1;
      fields[at + ROW] = row;
      fields[at + HIDDEN_ROW] = own == row ? -1 : own;
      fields[at + STEM] = 1 + stems.getOrDefault(stemLabel(word), STEMS);
      fields[at + ENDING] = 1 + endings.getOrDefault(endingLabel(word), ENDINGS);
      at += FIELDS;
    }
  }

  /** Counts of [keys, contexts]; {@code words} are the corpus's types, in order. */
  static SparseCounts count(Corpus corpus, List<Word> words, Unit unit, Map<String, Integer> rows)
      throws IOException {
    Contexts contexts = new Contexts(words, unit, rows);
    corpus.replay(
        type -> {
          for (int i = type == Corpus.BREAK ? REACH : 1; i > 0; i--) {
            contexts.advance(type);
          }
        });
    return contexts.counts;
  }

  private void advance(int type) {
    System.arraycopy(window, 1, window, 0, window.length - 1);
    window[window.length - 1] = (type + 1) * FIELDS;
    int row = fields[window[REACH] + ROW];
    if (row < 0) {
      return;
    }
    int first = 0;
    for (int i = 0; i < slots.length; i++) {
      Slot slot = slots[i];
      // A block's last column takes all the rarer values.
      columns[i] =
          first + Math.min(fields[window[REACH + slot.offset] + slot.field], slot.values - 1);
      first += slot.values;
    }
    counts.add(row, columns);
    int hidden = fields[window[REACH] + HIDDEN_ROW];
    if (hidden >= 0) {
      counts.add(hidden, columns);
    }
  }

  /**
   * A stem also sees its own ending and an ending its own stem. Words see no part of themselves.
   */
  private static Slot[] slots(Unit unit) {
    int own = unit == Unit.WORD ? 0 : 1;
    Slot[] slots = NEIGHBOURS.toArray(new Slot[NEIGHBOURS.size() + own]);
    if (own > 0) {
      slots[NEIGHBOURS.size()] =
          unit == Unit.STEM ? new Slot(0, ENDING, ENDINGS) : new Slot(0, STEM, STEMS);
    }
    return slots;
  }

  private static Map<String, Integer> commonest(
      List<Word> words, Function<Word, String> label, int size) {
    Frequencies tally = new Frequencies();
    words.forEach(word -> tally.add(label.apply(word), word.spread()));
    return tally.top(size, 0);
  }

  /** The stem, or for a number or a foreign word only its kind. */
  private static String stemLabel(Word word) {
    int first = word.form().codePointAt(0);
    if (word.isKorean() || !Character.isLetterOrDigit(first)) {
      return word.stem();
    }
    return Character.isDigit(first) ? "0" : Character.UnicodeScript.of(first).name();
  }

  /** The ending; for want of one, the punctuation mark or the kind of word. */
  private static String endingLabel(Word word) {
    if (!word.isBare()) {
      return word.ending();
    }
    return word.isKorean() ? "" : stemLabel(word);
  }
}
