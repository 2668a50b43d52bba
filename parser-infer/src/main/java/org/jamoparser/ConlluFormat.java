package org.jamoparser;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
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
public record ConlluFormat(boolean tags, boolean tree, boolean ranges, boolean exactSpaces)
    implements SentenceFormat {
  static final ConlluFormat FULL = new ConlluFormat(true, true, true, true);

  private static final String NONE = Word.EMPTY;
  private static final String CONFIDENCE = "Confidence=";

  @Override
  public void append(Sentence sentence, StringBuilder out) {
    TreebankSentence treebank = sentence.input.treebank();
    List<Word> words = new ArrayList<>(treebank == null ? bareWords(sentence) : treebank.words());
    for (int i = 0; i < words.size(); i++) {
      words.set(i, sentence.analysis.annotate(words.get(i), i, tags, tree && sentence.hasTree()));
    }
    TreebankWriter.append(
        treebank == null
            ? TreebankSentence.of(comments(sentence.input), words)
            : updated(treebank, words, sentence),
        out);
  }

  /** Leaves nothing that describes the old tree, and marks the tags that are not the model's. */
  private TreebankSentence updated(TreebankSentence treebank, List<Word> words, Sentence sentence) {
    boolean parsed = tree && sentence.hasTree();
    for (int i = 0; parsed && i < words.size(); i++) {
      words.set(i, withNewConfidence(words.get(i), sentence.token(i)));
    }
    TreebankSentence updated = treebank.withWords(words);
    if (tags) {
      updated =
          updated.withNotPredicted(
              Stream.of(TagColumn.values())
                  .filter(column -> !predicts(sentence.token(0), column) && treebank.fills(column))
                  .toList());
    }
    return parsed ? updated.withoutEnhancedGraph() : updated;
  }

  private static boolean predicts(Token token, TagColumn column) {
    return column == TagColumn.UPOS ? token.upos().isPresent() : !token.morphs().isEmpty();
  }

  private static Word withNewConfidence(Word word, Token token) {
    if (!word.misc().contains(CONFIDENCE)) {
      return word;
    }
    StringJoiner misc = new StringJoiner("|").setEmptyValue(NONE);
    for (String item : word.misc().split("\\|", -1)) {
      if (!item.startsWith(CONFIDENCE)) {
        misc.add(item);
      } else if (token.hasConfidence()) {
        misc.add(token.appendConfidence(new StringBuilder(CONFIDENCE)));
      }
    }
    return word.withMisc(misc.toString());
  }

  private static List<String> comments(InputSentence input) {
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

  private List<Word> bareWords(Sentence sentence) {
    long[] bounds = sentence.codePointBounds();
    String upos = tags && sentence.hasTree() ? "X" : NONE; // A tagged word is invalid without one.
    List<Word> words = new ArrayList<>(sentence.tokens().size());
    StringBuilder misc = new StringBuilder(64);
    for (int i = 0; i < sentence.tokens().size(); i++) {
      Token token = sentence.token(i);
      misc.setLength(0);
      if (tree && token.hasConfidence()) {
        token.appendConfidence(misc.append('|').append(CONFIDENCE));
      }
      String after = token.spaceAfter();
      if (after.isEmpty()) {
        misc.append("|SpaceAfter=No");
      } else if (exactSpaces && !after.equals(" ")) {
        escape(after, misc.append("|SpacesAfter="));
      }
      if (exactSpaces && i == 0 && !sentence.spaceBefore().isEmpty()) {
        escape(sentence.spaceBefore(), misc.append("|SpacesBefore="));
      }
      if (ranges) {
        misc.append("|TokenRange=").append(bounds[2 * i]).append(':').append(bounds[2 * i + 1]);
      }
      words.add(Word.bare(token.form(), upos, misc.isEmpty() ? NONE : misc.substring(1)));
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
