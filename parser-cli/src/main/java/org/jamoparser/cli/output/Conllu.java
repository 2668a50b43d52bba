package org.jamoparser.cli.output;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.TreebankWriter;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.text.TextSentence;

/**
 * Writes CoNLL-U. A sentence from a treebank keeps all but the columns that are predicted.
 *
 * @param tags whether to fill LEMMA, UPOS and XPOS
 * @param tree whether to fill HEAD and DEPREL
 * @param ranges whether MISC gives each token's offsets
 * @param exactSpaces whether MISC spells out white space other than one space
 */
public record Conllu(boolean tags, boolean tree, boolean ranges, boolean exactSpaces)
    implements Format {
  static final Conllu FULL = new Conllu(true, true, true, true);

  private static final String NONE = Word.EMPTY;

  @Override
  public void append(Parsed sentence, StringBuilder out) {
    TreebankSentence original = sentence.input().original();
    List<Word> words = new ArrayList<>(original == null ? bareWords(sentence) : original.words());
    for (int i = 0; i < words.size(); i++) {
      words.set(i, sentence.analysis().annotate(words.get(i), i, tags, tree));
    }
    TreebankWriter.append(
        original == null
            ? TreebankSentence.of(comments(sentence.input()), words)
            : original.withWords(words),
        out);
  }

  private static List<String> comments(Unparsed input) {
    TextSentence text = input.text();
    List<String> comments = new ArrayList<>();
    // The file before may have ended with SpaceAfter=No, which no paragraph may follow.
    boolean opensLaterFile = input.number() > 1 && text.start() == text.spaceBefore().length();
    if (text.startsParagraph() && !opensLaterFile) {
      comments.add("# newpar");
    }
    comments.add("# sent_id = " + input.number());
    if (!input.file().isEmpty()) {
      comments.add("# file = " + Glyphs.printable(input.file()));
    }
    if (input.line() > 0) {
      comments.add("# line = " + input.line());
    }
    if (text.cut()) {
      comments.add("# cut = yes");
    }
    comments.add("# text = " + text.spacedText());
    return comments;
  }

  private List<Word> bareWords(Parsed sentence) {
    TextSentence text = sentence.input().text();
    long[] bounds = sentence.codePointBounds();
    String upos = tags ? "X" : NONE; // A tagged word is invalid without one.
    List<Word> words = new ArrayList<>(sentence.size());
    StringBuilder misc = new StringBuilder(64);
    for (int i = 0; i < sentence.size(); i++) {
      misc.setLength(0);
      if (tree && sentence.hasConfidence(i)) {
        sentence.appendConfidence(i, misc.append("|Confidence="));
      }
      String after = text.spaceAfter(i);
      if (after.isEmpty()) {
        misc.append("|SpaceAfter=No");
      } else if (exactSpaces && !after.equals(" ")) {
        escape(after, misc.append("|SpacesAfter="));
      }
      if (exactSpaces && i == 0 && !text.spaceBefore().isEmpty()) {
        escape(text.spaceBefore(), misc.append("|SpacesBefore="));
      }
      if (ranges) {
        misc.append("|TokenRange=").append(bounds[2 * i]).append(':').append(bounds[2 * i + 1]);
      }
      String column = misc.isEmpty() ? NONE : misc.substring(1);
      String form = sentence.forms().get(i);
      words.add(Word.bare(form, upos, column));
    }
    return words;
  }

  private static void escape(String space, StringBuilder out) {
    for (int i = 0; i < space.length(); i++) {
      char c = space.charAt(i);
      int known = " \t\r\n".indexOf(c);
      if (known >= 0) {
        out.append('\\').append("strn".charAt(known));
      } else {
        out.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(c));
      }
    }
  }
}
