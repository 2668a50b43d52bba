package org.jamoparser;

import java.util.List;
import java.util.regex.Pattern;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.TextSentence;

/** UDPipe's output formats that hold no analysis. */
public enum PlainFormat implements SentenceFormat {
  /** A sentence a line. A space inside a token becomes a no-break space. */
  HORIZONTAL,
  /** A token a line, and a blank line after each sentence. */
  VERTICAL,
  /** The text with its own white space. */
  PLAIN_TEXT,
  /** A sentence a line, with one space wherever tokens do not touch. */
  NORMALIZED_TEXT;

  private static final char NO_BREAK_SPACE = 0xA0;
  private static final Pattern NEW_PARAGRAPH = Pattern.compile("#\\s*new(par|doc)\\b.*");

  @Override
  public void append(Sentence sentence, StringBuilder out) {
    List<String> forms = sentence.analysis.forms();
    TextSentence text = sentence.input.text();
    TreebankSentence treebank = sentence.input.treebank();
    String spelled = treebank == null ? text.text() : treebank.spelledText();
    out.append(
        switch (this) {
          case HORIZONTAL ->
              String.join("\t", forms).replace(' ', NO_BREAK_SPACE).replace('\t', ' ') + "\n";
          case VERTICAL -> String.join("\n", forms) + "\n\n";
          case PLAIN_TEXT -> text.spaceBefore() + spelled + text.spaceAfter();
          case NORMALIZED_TEXT -> (treebank == null ? text.normalisedText() : spelled) + "\n";
        });
  }

  /** {@return the same with a blank line between paragraphs} */
  public SentenceFormat inParagraphs() {
    return (sentence, out) -> {
      InputSentence input = sentence.input;
      append(sentence, input.number() > 1 && startsParagraph(input) ? out.append('\n') : out);
    };
  }

  private static boolean startsParagraph(InputSentence input) {
    return input.treebank() == null
        ? input.text().startsParagraph()
        : input.treebank().comments().stream().anyMatch(NEW_PARAGRAPH.asMatchPredicate());
  }
}
