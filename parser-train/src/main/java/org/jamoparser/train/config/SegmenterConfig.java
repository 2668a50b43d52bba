package org.jamoparser.train.config;

import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jamoparser.train.yaml.Default;
import org.jamoparser.train.yaml.Range;
import org.jspecify.annotations.Nullable;

/**
 * Learning missing spaces and sentence ends from raw text.
 *
 * @param from a model whose segmenter is taken as it is, or {@code bundled}
 * @param ngrams how many of the most frequent character n-grams get a vector, at 17 bytes each
 */
public record SegmenterConfig(
    @Nullable String from,
    List<Text> text,
    @Default("98304") @Range(min = 256, max = 1_000_000) int ngrams) {

  public SegmenterConfig {
    if (from != null && !text.isEmpty()) {
      throw new IllegalArgumentException("expected either from or text, found both");
    }
  }

  /** How far a file's own spaces and stops can be trusted. */
  public enum Style {
    /** Both are right. */
    EDITED,
    /** Those that are there are right, and others may be missing. */
    CASUAL,
    /** The spaces are right, but a line need not be a sentence. */
    PHRASES
  }

  /**
   * A UTF-8 file with a paragraph or a message a line.
   *
   * @param words how many to take from its top
   * @param passes how often they are read, each time retyped in another way
   * @param match a regular expression; only lines that hold it are taken, from its end on
   */
  public record Text(
      String file,
      @Default("10000000") @Range(min = 1) int words,
      @Default("1") @Range(min = 1, max = 1000) int passes,
      @Default("edited") Style style,
      @Nullable String match) {

    public Text {
      try {
        Pattern.compile(match == null ? "" : match);
      } catch (PatternSyntaxException e) {
        throw new IllegalArgumentException(
            "match: expected a regular expression, found '" + match + "': " + e.getDescription(),
            e);
      }
    }
  }
}
