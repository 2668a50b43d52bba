package org.jamoparser.train.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.treebank.HeldOut;
import org.jamoparser.internal.text.Segmenter;
import org.jamoparser.internal.text.TextSentence;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads raw text as tokenised sentences for teachers to label. */
public final class RawText {
  private static final Logger LOG = LoggerFactory.getLogger(RawText.class);
  private static final int FEWEST_TOKENS = 3;
  private static final int MOST_TOKENS = 80;

  private final Segmenter segmenter;
  private final HeldOut heldOut;
  private final List<List<String>> sentences = new ArrayList<>();

  private final FormPool forms = new FormPool();
  private int tokens;

  public RawText(Segmenter segmenter, HeldOut heldOut) {
    this.segmenter = segmenter;
    this.heldOut = heldOut;
  }

  /**
   * Adds about {@code limit} tokens from the top of a file, but no line with a held-out sentence.
   */
  public void read(Path file, int limit) {
    tokens = 0;
    long removed =
        TextLines.readExcept(
            file,
            UTF_8,
            heldOut::occursIn,
            (line, number) -> {
              segmenter.sentences(new StringReader(line)).forEachRemaining(this::add);
              return tokens < limit;
            });
    LOG.info(
        "{}: {} tokens, after {} lines with a dev or test sentence were removed",
        file,
        tokens,
        removed);
    if (tokens == 0) {
      throw new JamoException(file + ": expected text, found no usable sentence");
    }
  }

  private void add(TextSentence sentence) {
    if (sentence.size() >= FEWEST_TOKENS && sentence.size() <= MOST_TOKENS) {
      sentences.add(forms.add(sentence.forms()));
      tokens += sentence.size();
    }
  }

  public List<List<String>> sentences() {
    return sentences;
  }
}
