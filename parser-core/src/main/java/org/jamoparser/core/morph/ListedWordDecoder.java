package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.hangul.Hangul;
import org.jamoparser.core.morph.BeamSearch.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Works the user's entries into one word's analysis. An entry is taken where what is left around it
 * makes sense, unless the model is sure of a rival reading that is made of known words: 가지 as a
 * noun leaves 돈을 가지고 alone, and 애플 leaves 파인애플.
 */
final class ListedWordDecoder {
  /** In nats: an entry beats a rival that the network finds up to 20 times as likely. */
  private static final float PREFERENCE = 3;

  private final MorphemeDecoder decoder;
  private final Grammar grammar;
  private final ScoredWord word;
  private final int[] characters;

  /** The analysis with no dictionary. */
  private final List<Morph> own;

  ListedWordDecoder(MorphemeDecoder decoder, Grammar grammar, ScoredWord word, List<Morph> own) {
    this.decoder = decoder;
    this.grammar = grammar;
    this.word = word;
    this.own = own;
    characters = word.characters();
  }

  List<Morph> apply(List<ListedWord> listed) {
    List<ListedWord> taken = new ArrayList<>();
    int free = 0;
    for (ListedWord entry : listed) {
      if (entry.start() >= free && isTaken(entry, free, listed)) {
        taken.add(entry);
        free = entry.end();
      }
    }
    if (taken.isEmpty()) {
      return own;
    }
    List<Morph> morphemes = new ArrayList<>(decoder.decode(word, 0, taken.get(0).start()));
    for (int i = 0; i < taken.size(); i++) {
      int to = i + 1 < taken.size() ? taken.get(i + 1).start() : characters.length;
      morphemes.addAll(read(taken.get(i), to).morphemes());
    }
    return morphemes;
  }

  /** {@code free} is where the entry before it ends. */
  private boolean isTaken(ListedWord entry, int free, List<ListedWord> listed) {
    Morph last = last(entry.morphemes());
    if (Sejong.isEnding(last.tag()) || Sejong.isParticle(last.tag())) {
      return !isSyllable(entry.start() - 1) && !isSyllable(entry.end()); // A whole word's analysis.
    }
    if (entry.start() > free
        && isSyllable(entry.start() - 1)
        && !grammar.standsAlone(last(decoder.decode(word, free, entry.start())))) {
      return false;
    }
    Reading reading = read(entry, characters.length);
    List<Morph> rest =
        reading.morphemes().subList(entry.morphemes().size(), reading.morphemes().size());
    if (Sejong.isPredicate(last.tag())) {
      if (rest.isEmpty()
          || !Sejong.isEnding(rest.get(0).tag())
          || !grammar.isSpelled(characters, reading.morphemes())) {
        return false;
      }
    } else if (isSyllable(entry.end())
        && !grammar.standsAlone(rest.get(0))
        && listed.stream().noneMatch(next -> next.start() == entry.end())) {
      return false;
    }
    return !hasRival(entry) || reading.cost() + costOfStart(entry) < PREFERENCE;
  }

  /** Whether known morphemes cut across the entry's edges, or give it another class. */
  private boolean hasRival(ListedWord entry) {
    List<Morph> over =
        own.stream().filter(m -> m.start() < entry.end() && m.end() > entry.start()).toList();
    if (!over.stream().allMatch(grammar::knows)) {
      return false;
    }
    boolean predicate = Sejong.isPredicate(last(entry.morphemes()).tag());
    int next = own.indexOf(last(over)) + 1;
    // A case particle shows that what stands before it is a noun.
    boolean takesCase =
        next < own.size()
            && own.get(next).tag().startsWith("JK")
            && !last(over).tag().equals("ETN");
    boolean inflected =
        !takesCase
            && Sejong.isPredicate(over.get(0).tag())
            && over.stream().skip(1).allMatch(m -> Sejong.isEnding(m.tag()));
    boolean crosses =
        over.get(0).start() < entry.start() || (!predicate && last(over).end() > entry.end());
    // Two stems may be spelled alike in one form, as 듣 and 들 are in 들어.
    boolean otherStem = predicate && !over.get(0).form().equals(entry.morphemes().get(0).form());
    return crosses || (predicate ? otherStem && (inflected || over.size() == 1) : inflected);
  }

  /** The entry, and what follows it up to {@code to}; the cost is that of its last syllable on. */
  private Reading read(ListedWord entry, int to) {
    int last = entry.end() - 1;
    List<Morph> morphemes = new ArrayList<>(entry.morphemes());
    int end = entry.end();
    Reading found = null;
    if (isSyllable(last)) {
      int runEnd = decoder.runEnd(word, last, to);
      found = search(last, runEnd, last(morphemes));
      if (found != null) {
        morphemes.addAll(found.morphemes().subList(1, found.morphemes().size()));
        end = runEnd;
      }
    }
    morphemes.addAll(decoder.decode(word, end, to));
    return new Reading(morphemes, found == null ? 0 : found.cost());
  }

  private @Nullable Reading search(int from, int to, Morph given) {
    return MorphemeDecoder.isSeen(word, from, to)
        ? new BeamSearch(word, grammar, from, to, given).best()
        : null;
  }

  /** What it costs to read the entry's characters, but for the last, as one word of its kind. */
  private float costOfStart(ListedWord entry) {
    Sejong.Kind kind = Sejong.kind(last(entry.morphemes()).tag());
    float total = 0;
    for (int i = entry.start(); i < entry.end() - 1; i++) {
      if (word.isSeen(i) && decoder.isForNetwork(word, i)) {
        int row = word.row(i);
        float best = -Float.MAX_VALUE;
        for (int id : word.set().fitting(characters[i])) {
          SyllableLabel label = word.set().labels[id];
          if (label.continues() == (i > entry.start())
              && label.pieces().size() == 1
              && Sejong.kind(label.pieces().get(0).tag()) == kind) {
            best = Math.max(best, word.scores()[row + id]);
          }
        }
        total += word.scores()[row + word.best(i)] - best;
      }
    }
    return total;
  }

  private boolean isSyllable(int position) {
    return position >= 0 && position < characters.length && Hangul.isSyllable(characters[position]);
  }

  private static Morph last(List<Morph> morphemes) {
    return morphemes.get(morphemes.size() - 1);
  }
}
