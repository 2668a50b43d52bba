package org.jamoparser.cli.output;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jamoparser.cli.input.Unparsed;
import org.jamoparser.core.treebank.TagColumn;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.TreebankWriter;
import org.jamoparser.core.treebank.Word;
import org.jamoparser.internal.text.TextSentence;

/**
 * Writes CoNLL-U. A sentence from a treebank keeps all but what is predicted or rests on it.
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
  private static final String CONFIDENCE = "Confidence=";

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
            : updated(original, words, sentence),
        out);
  }

  /** Leaves nothing that describes the old tree, and marks the tags that are not the model's. */
  private TreebankSentence updated(TreebankSentence original, List<Word> words, Parsed sentence) {
    for (int i = 0; tree && i < words.size(); i++) {
      words.set(i, withNewConfidence(words.get(i), sentence, i));
    }
    TreebankSentence updated = original.withWords(words);
    if (tags) {
      updated =
          updated.withNotPredicted(
              Stream.of(TagColumn.values())
                  .filter(column -> !sentence.predicts(column) && original.fills(column))
                  .toList());
    }
    return tree ? updated.withoutEnhancedGraph() : updated;
  }

  private static Word withNewConfidence(Word word, Parsed sentence, int token) {
    if (!word.misc().contains(CONFIDENCE)) {
      return word;
    }
    StringJoiner misc = new StringJoiner("|").setEmptyValue(NONE);
    for (String item : word.misc().split("\\|", -1)) {
      if (!item.startsWith(CONFIDENCE)) {
        misc.add(item);
      } else if (sentence.hasConfidence(token)) {
        misc.add(sentence.appendConfidence(token, new StringBuilder(CONFIDENCE)));
      }
    }
    return word.withMisc(misc.toString());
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
        sentence.appendConfidence(i, misc.append('|').append(CONFIDENCE));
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
