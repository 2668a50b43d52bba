package org.jamoparser.train.segment;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.hangul.Normalisation;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.jamoparser.train.config.SegmenterConfig;
import org.jamoparser.train.config.SegmenterConfig.Style;
import org.jamoparser.train.data.TextLines;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The sentences of a file of raw text, composed, with single spaces between their words. */
public record Corpus(List<String> sentences, Style style, int passes) {
  private static final Logger LOG = LoggerFactory.getLogger(Corpus.class);

  /** Ends a sentence at a plain stop and a line's end, and nowhere that is in doubt. */
  private static final Segmenter AT_STOPS =
      Segmenter.scoredBy((question, features, count, prior, offset) -> -20, null);

  /** In UTF-16 units. A longer one is a table or a list. */
  private static final int LONGEST_SENTENCE = 400;

  /** Takes the top of a file, but no line with a held-out sentence. */
  public static Corpus read(Path file, SegmenterConfig.Text source, HeldOut heldOut) {
    Pattern wanted = Pattern.compile(source.match() == null ? "" : source.match());
    List<String> sentences = new ArrayList<>();
    long[] words = {0};
    long removed =
        TextLines.readExcept(
            file,
            UTF_8,
            line -> heldOut.occursIn(textOf(line, wanted)),
            (line, number) -> {
              words[0] += addSentences(Normalisation.compose(textOf(line, wanted)), sentences);
              return words[0] < source.words();
            });
    LOG.info(
        "{}: {} words, after {} lines with a dev or test sentence were removed",
        file,
        words[0],
        removed);
    if (sentences.isEmpty()) {
      throw new JamoException(file + ": expected text, found no usable sentence");
    }
    return new Corpus(sentences, source.style(), source.passes());
  }

  private static String textOf(String line, Pattern wanted) {
    Matcher match = wanted.matcher(line);
    return match.find() ? line.substring(match.end()) : "";
  }

  /** Returns how many words it added. */
  private static int addSentences(String line, List<String> sentences) {
    int words = 0;
    for (var found = AT_STOPS.sentences(new StringReader(line)); found.hasNext(); ) {
      TextSentence spaced = Segmenter.splitAtSpaces(found.next().text());
      if (spaced.size() > 0 && spaced.text().length() <= LONGEST_SENTENCE) {
        sentences.add(spaced.normalisedText());
        words += spaced.size();
      }
    }
    return words;
  }

  Corpus with(List<String> others) {
    return new Corpus(others, style, passes);
  }
}
