package org.jamoparser.internal.text;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jamoparser.core.FileErrors;
import org.jamoparser.core.JamoException;

/** Reads a {@link UserDictionary}: a word a line and, after a tab or spaces, its tag if not NNP. */
public final class DictionaryReader {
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

  private DictionaryReader() {}

  /** Reads a UTF-8 file. */
  public static UserDictionary read(Path file) {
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
}
