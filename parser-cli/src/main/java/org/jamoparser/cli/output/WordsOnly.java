package org.jamoparser.cli.output;

import java.util.regex.Pattern;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.TextSentence;

/** UDPipe's output formats that hold no analysis. */
public enum WordsOnly implements Format {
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
  public void append(Parsed sentence, StringBuilder out) {
    out.append(
        switch (this) {
          case HORIZONTAL ->
              String.join("\t", sentence.forms()).replace(' ', NO_BREAK_SPACE).replace('\t', ' ')
                  + "\n";
          case VERTICAL -> String.join("\n", sentence.forms()) + "\n\n";
          case PLAIN_TEXT -> plainText(sentence);
          case NORMALIZED_TEXT -> normalizedText(sentence.input()) + "\n";
        });
  }

  /** The same with a blank line between paragraphs. */
  public Format inParagraphs() {
    return (sentence, out) -> {
      Unparsed input = sentence.input();
      append(sentence, input.number() > 1 && startsParagraph(input) ? out.append('\n') : out);
    };
  }

  private static boolean startsParagraph(Unparsed input) {
    return input.original() == null
        ? input.text().startsParagraph()
        : input.original().comments().stream().anyMatch(NEW_PARAGRAPH.asMatchPredicate());
  }

  private static String normalizedText(Unparsed input) {
    return input.original() == null ? input.text().spacedText() : input.original().spelledText();
  }

  private static String plainText(Parsed sentence) {
    TreebankSentence original = sentence.input().original();
    TextSentence text = sentence.input().text();
    return text.spaceBefore()
        + (original == null ? text.text() : original.spelledText())
        + text.spaceAfter();
  }
}
