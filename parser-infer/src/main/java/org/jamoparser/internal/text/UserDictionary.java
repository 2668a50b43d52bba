package org.jamoparser.internal.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jamoparser.core.JamoException;
import org.jamoparser.internal.engine.Tokens;

/**
 * Words that stay whole and take a given tag. A line holds a word and, after a tab or spaces, its
 * tag if that is not NNP. Immutable and thread-safe.
 */
public final class UserDictionary {
  public static final UserDictionary EMPTY = new UserDictionary(Map.of());

  private static final String DEFAULT_TAG = "NNP";

  /**
   * Sejong's tags and KAIST's for what can begin a word. Any word as a tag would misread LG CNS.
   */
  private static final Pattern TAG =
      Pattern.compile(
          "NN[GPB]|N[PR]|V[VAX]|MM[ADN]?|MA[GJ]|IC|XR|S[LHNW]"
              + "|nc(pa|ps|n)|nq|nb[un]|np[pd]|nn[co]|pv[dg]|pa[da]|px|mm[da]|ma[djg]|ii|f");

  private static final int LONGEST_WORD = 200;
  private static final int FAULTS_SHOWN = 10;

  /** The words' keys in order, so that those with one prefix lie together, the shortest first. */
  private final int[][] words;

  private final String[] tags;

  private UserDictionary(Map<int[], String> entries) {
    words = entries.keySet().toArray(new int[0][]);
    tags = entries.values().toArray(new String[0]);
  }

  /** Reads a UTF-8 file. */
  public static UserDictionary read(Path file) {
    try {
      return parse(Files.readString(file), file.toString());
    } catch (CharacterCodingException e) {
      throw new JamoException(
          file + ": a user dictionary must be UTF-8, and this is not. Save it as UTF-8.", e);
    } catch (NoSuchFileException e) {
      throw new JamoException(file + ": no such user dictionary", e);
    } catch (IOException e) {
      throw new JamoException(file + ": cannot read the user dictionary: " + e.getMessage(), e);
    }
  }

  /**
   * Reads the text of a dictionary, which messages call {@code name}, and reports all bad lines.
   */
  public static UserDictionary parse(String text, String name) {
    if (text.indexOf(0) >= 0) {
      throw new JamoException(
          name
              + ": a user dictionary must be UTF-8, and this looks like UTF-16. Save it as UTF-8.");
    }
    TreeMap<int[], String> entries = new TreeMap<>(Arrays::compare);
    List<String> faults = new ArrayList<>();
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      List<String> fields =
          Segmenter.splitAtSpaces(line).forms().stream()
              .takeWhile(field -> !field.startsWith("#"))
              .toList();
      String fault = fields.isEmpty() ? "" : add(fields, entries);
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
    return new UserDictionary(entries);
  }

  /** Adds a line's entry and returns nothing, or returns what is wrong with it. */
  private static String add(List<String> fields, Map<int[], String> entries) {
    String word = fields.get(0).startsWith("\\#") ? fields.get(0).substring(1) : fields.get(0);
    String tag = fields.size() > 1 ? fields.get(1) : DEFAULT_TAG;
    Cells cells = Cells.of(word);
    if (cells.count() > LONGEST_WORD) {
      return "expected a word of at most " + LONGEST_WORD + " characters, found " + cells.count();
    } else if (fields.size() > 2 || !TAG.matcher(tag).matches()) {
      return "expected one word without spaces and then a tag such as NNP, NNG, VV or MAG, found \""
          + String.join(" ", fields)
          + "\"";
    } else if (word.matches(".+[,;/|]N[A-Z]{1,2}")) {
      return "expected a tab or a space before the tag, found \"" + word + "\"";
    }
    String earlier = entries.putIfAbsent(cells.keys(0, cells.count()).codePoints().toArray(), tag);
    return earlier == null || earlier.equals(tag)
        ? ""
        : word + " is tagged " + tag + " here and " + earlier + " above";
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
        String stem = form.substring(0, cells.start(words[entry].length));
        stem = Normalizer.normalize(stem, Normalizer.Form.NFC);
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
