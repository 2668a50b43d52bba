package org.jamoparser.cli.output;

import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.internal.text.TextSentence;

/** UDPipe's output formats that hold no analysis. */
public enum WordsOnly implements Format {
  /** A sentence a line. A space inside a token becomes a no-break space. */
  HORIZONTAL,
  /** A token a line, and a blank line after each sentence. */
  VERTICAL,
  /** The text with its own white space. */
  PLAIN_TEXT;

  private static final char NO_BREAK_SPACE = 0xA0;

  @Override
  public void append(Parsed sentence, StringBuilder out) {
    out.append(
        switch (this) {
          case HORIZONTAL ->
              String.join("\t", sentence.forms()).replace(' ', NO_BREAK_SPACE).replace('\t', ' ')
                  + "\n";
          case VERTICAL -> String.join("\n", sentence.forms()) + "\n\n";
          case PLAIN_TEXT -> plainText(sentence);
        });
  }

  private static String plainText(Parsed sentence) {
    TreebankSentence original = sentence.input().original();
    TextSentence text = sentence.input().text();
    return text.spaceBefore()
        + (original == null ? text.text() : original.spelledText())
        + text.spaceAfter();
  }
}
