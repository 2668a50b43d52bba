package org.jamoparser.lucene;

import java.util.List;
import java.util.Locale;
import org.jamoparser.Parser;

/** How a user dictionary is written. It is never guessed, as some lines are valid in both. */
public enum DictionaryFormat {
  /** Nori's: a noun and then, if it is a compound, its parts, as in {@code 세종시 세종 시}. */
  NORI,
  /** That of {@link Parser#withDictionary(List)}, which also has tags, verbs and spaces. */
  JAMO;

  /** Returns the format that a setting names, in any case. */
  public static DictionaryFormat named(String name) {
    try {
      return valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "expected nori or jamo as the dictionary's format, found " + name, e);
    }
  }

  /**
   * Returns a parser that shares the model of another, and has these lines as its dictionary.
   *
   * @throws org.jamoparser.core.JamoException naming a bad line
   */
  public Parser apply(Parser parser, List<String> lines) {
    return parser.withDictionary(this == NORI ? NoriDictionary.translate(lines) : lines);
  }
}
