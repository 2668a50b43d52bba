package org.jamoparser.lucene;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jamoparser.core.JamoException;

/** Rewrites a user dictionary of Nori's in jamo's format, line for line. */
final class NoriDictionary {
  /** A byte-order mark, or a comment. */
  private static final Pattern IGNORED = Pattern.compile("^\uFEFF|#.*");

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  private NoriDictionary() {}

  /** As in Nori, every word and part is a common noun, and a word's first entry counts. */
  static List<String> translate(List<String> lines) {
    List<String> translated = new ArrayList<>(lines.size());
    Set<String> seen = new HashSet<>();
    for (String line : lines) {
      String entry =
          Normalizer.normalize(IGNORED.matcher(line).replaceAll(""), Normalizer.Form.NFC);
      List<String> fields = SPACES.splitAsStream(entry).filter(field -> !field.isEmpty()).toList();
      boolean counts =
          !fields.isEmpty() && seen.add(Normalizer.normalize(fields.get(0), Normalizer.Form.NFKC));
      translated.add(counts ? translate(fields, translated.size() + 1) : "");
    }
    return translated;
  }

  /** As in Nori, only the parts' lengths matter. What they leave of the word is a last part. */
  private static String translate(List<String> fields, int line) {
    String word = fields.get(0);
    StringJoiner analysis = new StringJoiner("+", word + "\t", "");
    int start = 0;
    for (String part : fields.subList(1, fields.size())) {
      boolean isTag = StopTags.ALL.contains(part) && !word.contains(part);
      if (isTag || start + part.length() > word.length()) {
        throw new JamoException(
            "dictionary:%d: expected a noun and its parts, as Nori has them, found \"%s\"; for tags and spaces, choose the format jamo"
                .formatted(line, String.join(" ", fields)));
      }
      analysis.add(word.substring(start, start + part.length()) + "/NNG");
      start += part.length();
    }
    if (start < word.length()) {
      analysis.add(word.substring(start) + "/NNG");
    }
    return analysis.toString();
  }
}
