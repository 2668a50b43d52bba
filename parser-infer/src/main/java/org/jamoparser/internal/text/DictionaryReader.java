package org.jamoparser.internal.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.morph.Morph;
import org.jamoparser.internal.text.UserDictionary.Entry;

/** Reads a {@link UserDictionary}: a word a line, and then its tag if not NNP, or its analysis. */
public final class DictionaryReader {
  private static final String DEFAULT_TAG = "NNP";

  private static final Pattern MORPHEME = Pattern.compile("(.{1,200}?)/([A-Za-z]+) ?(?:\\+ ?|$)");

  /** Beyond any product name; it bounds the look-ahead for entries with spaces. */
  static final int LONGEST_WORD = 200;

  private static final int FAULTS_SHOWN = 10;

  private final Set<String> tags;

  /** Takes the tags that the model has. */
  public DictionaryReader(Set<String> tags) {
    this.tags = tags;
  }

  /** Reads a UTF-8 file. */
  public UserDictionary read(Path file) {
    try {
      return parse(Files.readString(file), file.toString());
    } catch (CharacterCodingException e) {
      throw new JamoException(
          file + ": a user dictionary must be UTF-8, and this is not. Save it as UTF-8.", e);
    } catch (IOException e) {
      throw FileErrors.cannot("read the user dictionary " + file, e);
    }
  }

  /**
   * Reads the text of a dictionary, which messages call {@code name}, and reports all bad lines.
   */
  public UserDictionary parse(String text, String name) {
    if (text.indexOf(0) >= 0) {
      throw new JamoException(
          name
              + ": a user dictionary must be UTF-8, and this looks like UTF-16. Save it as UTF-8.");
    }
    Map<int[], Entry> entries = new TreeMap<>(Arrays::compare);
    List<String> faults = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      String fault = add(line, entries);
      if (!fault.isEmpty()) {
        faults.add(name + ":" + number + ": " + fault);
      }
    }
    if (faults.size() > FAULTS_SHOWN) {
      int more = faults.size() - FAULTS_SHOWN;
      faults.subList(FAULTS_SHOWN, faults.size()).clear();
      faults.add("and " + more + " more bad lines");
    }
    if (!faults.isEmpty()) {
      throw new JamoException(String.join("\n", faults));
    }
    return new UserDictionary(entries.values());
  }

  /** Adds a line's entry, if it has one, and returns nothing; or returns what is wrong with it. */
  private String add(String line, Map<int[], Entry> entries) {
    List<String> fields =
        Segmenter.splitAtSpaces(Normalisation.compose(line)).forms().stream()
            .takeWhile(field -> !field.startsWith("#"))
            .toList();
    if (fields.isEmpty()) {
      return "";
    }
    int tab = line.strip().indexOf('\t');
    int words =
        tab < 0
            ? wordsBeforeTag(fields)
            : Segmenter.splitAtSpaces(line.strip().substring(0, tab)).size();
    words = Math.max(1, Math.min(words, fields.size()));
    String word = String.join(" ", fields.subList(0, words)).replaceFirst("^\\\\#", "#");
    String label =
        words == fields.size()
            ? DEFAULT_TAG
            : String.join(" ", fields.subList(words, fields.size()));
    Graphemes graphemes = Graphemes.of(word);
    List<Morph> morphemes = label.contains("/") ? analysis(label) : List.of(new Morph(word, label));
    if (graphemes.count() > LONGEST_WORD) {
      return "expected a word of at most "
          + LONGEST_WORD
          + " characters, found "
          + graphemes.count();
    } else if (morphemes.isEmpty() || (!label.contains("/") && !label.matches("[A-Za-z]+"))) {
      return "expected a word, a tab, and a tag such as NNP, NNG, VV or MAG or an analysis such as 나/NP+ㄴ/JX, found \""
          + String.join(" ", fields)
          + "\"";
    } else if (word.matches(".+[,;/|]N[A-Z]{1,2}")) {
      return "expected a tab or a space before the tag, found \"" + word + "\"";
    }
    for (Morph morph : morphemes) {
      // A model with no morphemes has no tags, and uses its dictionary only to keep words whole.
      if (!tags.isEmpty() && !tags.contains(morph.tag())) {
        return "the model has no tag "
            + morph.tag()
            + "; after the word and a tab, give one of "
            + String.join(" ", tags);
      }
    }
    Entry entry = new Entry(word, morphemes);
    Entry earlier = entries.putIfAbsent(UserDictionary.keys(graphemes), entry);
    return earlier == null || label(earlier).equals(label(entry))
        ? ""
        : word + " is tagged " + label(entry) + " here and " + label(earlier) + " above";
  }

  /** With no tab, the tag is the first later field that looks like one: LG CNS needs its tab. */
  private static int wordsBeforeTag(List<String> fields) {
    int words = 1;
    while (words < fields.size() && !fields.get(words).matches("[A-Za-z]{1,4}|.+/[A-Za-z]+.*")) {
      words++;
    }
    return words;
  }

  /** Reads 나/NP+ㄴ/JX; empty if it is not of that form. */
  private static List<Morph> analysis(String text) {
    List<Morph> morphemes = new ArrayList<>();
    Matcher next = MORPHEME.matcher(text);
    int end = 0;
    for (; next.region(end, text.length()).lookingAt(); end = next.end()) {
      morphemes.add(new Morph(next.group(1), next.group(2)));
    }
    return end == text.length() ? morphemes : List.of();
  }

  private static String label(Entry entry) {
    return entry.morphemes().size() == 1
        ? entry.tag()
        : entry.morphemes().stream().map(Morph::toString).collect(Collectors.joining("+"));
  }
}
