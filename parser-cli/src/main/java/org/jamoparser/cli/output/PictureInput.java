package org.jamoparser.cli.output;

import java.util.ArrayList;
import java.util.List;
import org.jamoparser.cli.input.Source;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.JamoException;

/** The sentences of one picture, which has a limit on its size. */
public final class PictureInput {
  private static final int MAX_TOKENS = 5000;

  private static final int MAX_LENGTH = 200_000;

  private PictureInput() {}

  /** Reads a whole input, which is refused as soon as it is too much for one picture. */
  public static List<Unparsed> readAll(Source source) {
    List<Unparsed> all = new ArrayList<>();
    int tokens = 0;
    int length = 0;
    for (Unparsed sentence = source.next(); sentence != null; sentence = source.next()) {
      all.add(sentence);
      tokens += sentence.text().size();
      length += sentence.text().text().length();
      if (tokens > MAX_TOKENS || length > MAX_LENGTH) {
        throw new JamoException(
            "a picture holds at most %d tokens and %d characters, and sentence %d goes past that; draw less at a time"
                .formatted(MAX_TOKENS, MAX_LENGTH, sentence.number()));
      }
    }
    return all;
  }
}
