package org.jamoparser.train.segment;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jamoparser.core.treebank.SurfaceToken;
import org.jamoparser.core.treebank.TreebankSentence;
import org.jamoparser.core.treebank.Word;

/** A sentence as running text, and the offsets at which its tokens end, and its bare nouns. */
record GoldSentence(String text, int[] tokenEnds, int[] nounEnds) {
  /** A last morpheme that is a noun, a number or a foreign word, in Sejong's tags or KAIST's. */
  private static final Pattern NOUN_LAST =
      Pattern.compile("(.*\\+)?(N[NPR]\\w*|S[LNH]|XSN|n\\w+|xsn\\w*|f)");

  private static final Set<String> NOUN_UPOS = Set.of("NOUN", "PROPN", "NUM", Word.EMPTY);

  static List<GoldSentence> of(List<TreebankSentence> treebank) {
    return treebank.stream().map(GoldSentence::of).toList();
  }

  private static GoldSentence of(TreebankSentence sentence) {
    List<SurfaceToken> tokens = sentence.tokens();
    List<String> forms = tokens.stream().map(SurfaceToken::form).toList();
    boolean[] spaced = Spacing.of(sentence, forms);
    StringBuilder text = new StringBuilder();
    int[] ends = new int[forms.size()];
    for (int token = 0; token < ends.length; token++) {
      ends[token] = text.append(spaced[token] ? " " : "").append(forms.get(token)).length();
    }
    IntStream nouns =
        IntStream.range(0, ends.length)
            .filter(token -> isNoun(sentence.words().get(tokens.get(token).end() - 1)));
    return new GoldSentence(text.toString(), ends, nouns.map(token -> ends[token]).toArray());
  }

  /** A word with no tag at all passes for a noun, after which a line break ends the sentence. */
  private static boolean isNoun(Word word) {
    return word.xpos().equals(Word.EMPTY)
        ? NOUN_UPOS.contains(word.upos())
        : NOUN_LAST.matcher(word.xpos()).matches();
  }

  boolean hasStop() {
    return withoutStop().text.length() < text.length();
  }

  /** The sentence as a transcript would have it, without its final stop. */
  GoldSentence withoutStop() {
    int end = text.length();
    while (end > 1 && ".?! ".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return withText(text.substring(0, end));
  }

  /** The sentence with a spoken ending, and the stop that it had. */
  GoldSentence spoken(Random random) {
    String bare = withoutStop().text;
    return withText(SpokenEndings.recast(bare, random) + text.substring(bare.length()));
  }

  /** The first few words and the last few, without a stop: as short as a message. */
  GoldSentence asMessage(Random random) {
    List<String> words = new ArrayList<>(List.of(withoutStop().text.split(" ")));
    int head = 1 + random.nextInt(3);
    int tail = words.size() - 1 - random.nextInt(3);
    if (head < tail) {
      words.subList(head, tail).clear();
    }
    return new GoldSentence(String.join(" ", words), new int[0], new int[0]);
  }

  /** Token ends are not carried over: only sentences as they were written teach those. */
  private GoldSentence withText(String changed) {
    return new GoldSentence(
        changed,
        new int[0],
        Arrays.stream(nounEnds).filter(end -> end <= changed.length()).toArray());
  }
}
