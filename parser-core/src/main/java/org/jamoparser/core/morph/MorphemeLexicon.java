package org.jamoparser.core.morph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jamoparser.core.vocabulary.Vocabulary;

/**
 * The morphemes that a model knows, with their Sejong tags and paradigms. Forms that behave alike
 * share a profile, so each costs two bytes beside its spelling. Immutable.
 */
public final class MorphemeLexicon {
  public static final MorphemeLexicon EMPTY =
      new MorphemeLexicon(Vocabulary.EMPTY, Vocabulary.EMPTY, new char[0]);

  /** The last class starts at a count of 2,048, past which a word's own n-grams say more. */
  private static final int FREQUENCY_CLASSES = 7;

  private final Vocabulary forms;
  private final Vocabulary profileLines;
  private final char[] profileOf;
  private final Profile[] profiles;

  /**
   * What is known of a form.
   *
   * @param tags the most frequent first
   * @param paradigms a set of {@link Paradigm#bit}s; empty unless it is a predicate
   * @param frequency its class, from 0 for a form that no corpus had
   */
  public record Profile(List<String> tags, int paradigms, int frequency) {
    /** Its first tag and its frequency, as one number for the network. */
    public int feature() {
      return tags.get(0).hashCode() * FREQUENCY_CLASSES + frequency;
    }
  }

  /** One line of a lexicon file: a morpheme, its count in some corpus, and sample inflections. */
  public record Entry(String form, String tag, long count, List<String> inflected) {}

  /**
   * Takes the parts as a model file stores them.
   *
   * @param profileLines each a frequency class, then tags and paradigms by name
   */
  public MorphemeLexicon(Vocabulary forms, Vocabulary profileLines, char[] profileOf) {
    this.forms = forms;
    this.profileLines = profileLines;
    this.profileOf = profileOf;
    profiles = new Profile[profileLines.size()];
    for (int i = 0; i < profiles.length; i++) {
      profiles[i] = parse(profileLines.get(i));
    }
    for (char profile : profileOf) {
      if (profile >= profiles.length) {
        throw new IllegalArgumentException("its lexicon lacks profile " + (int) profile);
      }
    }
    if (profileOf.length != forms.size()) {
      throw new IllegalArgumentException("its lexicon does not have a profile for each form");
    }
  }

  public static MorphemeLexicon of(List<Entry> entries) {
    Map<String, List<Entry>> byForm =
        entries.stream()
            .collect(Collectors.groupingBy(Entry::form, TreeMap::new, Collectors.toList()));
    Map<String, Integer> lines = new LinkedHashMap<>();
    char[] profileOf = new char[byForm.size()];
    int id = 0;
    for (List<Entry> readings : byForm.values()) {
      profileOf[id++] = (char) (int) lines.computeIfAbsent(line(readings), line -> lines.size());
    }
    return new MorphemeLexicon(
        Vocabulary.of(byForm.keySet()), Vocabulary.of(lines.keySet()), profileOf);
  }

  /** This lexicon with more morphemes. A known form keeps its first tag and its frequency. */
  public MorphemeLexicon with(Collection<Morph> morphemes) {
    Vocabulary allForms = forms.extend(morphemes.stream().map(Morph::form).toList());
    List<String> lines = profileLines.entries();
    char[] ids = Arrays.copyOf(profileOf, allForms.size());
    Set<String> added = new HashSet<>();
    for (Morph morph : morphemes) {
      int id = allForms.indexOf(morph.form());
      String own = line(List.of(new Entry(morph.form(), morph.tag(), 1, List.of())));
      if (id < forms.size() || !added.add(morph.form())) {
        String known = lines.get(ids[id]);
        // A known stem keeps its paradigms.
        String more =
            known.contains("REGULAR") ? " " + morph.tag() : own.substring(own.indexOf(' '));
        own = parse(known).tags().contains(morph.tag()) ? known : known + more;
      }
      if (!lines.contains(own)) {
        lines.add(own);
      }
      ids[id] = (char) lines.indexOf(own);
    }
    return new MorphemeLexicon(allForms, Vocabulary.of(lines), ids);
  }

  private static String line(List<Entry> readings) {
    long count = readings.stream().mapToLong(Entry::count).sum();
    // Each class is four times as frequent as the one before.
    int frequency = Math.min(FREQUENCY_CLASSES - 1, (64 - Long.numberOfLeadingZeros(count)) / 2);
    List<String> fields = new ArrayList<>(List.of(Integer.toString(frequency)));
    readings.stream()
        .sorted(Comparator.comparingLong(Entry::count).reversed().thenComparing(Entry::tag))
        .map(Entry::tag)
        .distinct()
        .forEach(fields::add);
    List<Entry> predicates = readings.stream().filter(e -> Sejong.isPredicate(e.tag())).toList();
    if (!predicates.isEmpty()) {
      int paradigms =
          Conjugation.paradigms(
              predicates.get(0).form(),
              predicates.stream().flatMap(entry -> entry.inflected().stream()).toList());
      for (Paradigm paradigm : Paradigm.values()) {
        if ((paradigms & paradigm.bit()) != 0) {
          fields.add(paradigm.name());
        }
      }
    }
    return String.join(" ", fields);
  }

  private static Profile parse(String line) {
    String[] fields = line.split(" ", -1);
    List<String> tags = new ArrayList<>();
    int paradigms = 0;
    for (int i = 1; i < fields.length; i++) {
      if (fields[i].endsWith("REGULAR")) {
        paradigms |= Paradigm.valueOf(fields[i]).bit();
      } else {
        tags.add(fields[i]);
      }
    }
    if (tags.isEmpty() || !Sejong.TAGS.containsAll(tags)) {
      throw new IllegalArgumentException("its lexicon has the tags " + tags);
    }
    return new Profile(List.copyOf(tags), paradigms, Integer.parseInt(fields[0]));
  }

  public boolean isEmpty() {
    return profileOf.length == 0;
  }

  public Vocabulary forms() {
    return forms;
  }

  public Vocabulary profileLines() {
    return profileLines;
  }

  /** For each of the {@link #forms}, its place in {@link #profileLines}. */
  public char[] profileIds() {
    return profileOf;
  }

  /** The profile of one of the {@link #forms}. */
  public Profile profile(int id) {
    return profiles[profileOf[id]];
  }

  /** The tags of a form; none if it is unknown. */
  public List<String> tags(String form) {
    int id = forms.indexOf(form);
    return id == Vocabulary.ABSENT ? List.of() : profile(id).tags();
  }

  /** A known stem's paradigms, or else all that its spelling allows. */
  public int paradigms(String stem) {
    int id = forms.indexOf(stem);
    int known = id == Vocabulary.ABSENT ? 0 : profile(id).paradigms();
    return known == 0 ? Paradigm.possible(stem) : known;
  }

  /** Whether a form was counted 128 times or more. */
  boolean isCommon(String form) {
    int id = forms.indexOf(form);
    return id != Vocabulary.ABSENT && profile(id).frequency() >= 4;
  }

  boolean isStem(String form) {
    int id = forms.indexOf(form);
    return id != Vocabulary.ABSENT && profile(id).paradigms() != 0;
  }
}
