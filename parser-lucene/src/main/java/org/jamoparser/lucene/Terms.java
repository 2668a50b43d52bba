package org.jamoparser.lucene;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import org.jamoparser.Morpheme;
import org.jamoparser.Span;
import org.jamoparser.Token;
import org.jspecify.annotations.Nullable;

/** A queue that takes the parser's tokens and gives Lucene's: morphemes and compounds. */
final class Terms {
  /** A morpheme or a compound, with its place in Lucene's graph of positions. */
  record Term(Morpheme morpheme, int positionIncrement, int positionLength) {}

  /** What a compound is made of: nouns, prefixes, foreign words, Chinese characters and numbers. */
  private static final Set<String> PARTS = Set.of("NNG", "NNP", "XPN", "SL", "SH", "SN");

  private final Queue<Term> queue = new ArrayDeque<>();
  private final DecompoundMode mode;
  private final boolean discardPunctuation;

  Terms(DecompoundMode mode, boolean discardPunctuation) {
    this.mode = mode;
    this.discardPunctuation = discardPunctuation;
  }

  void add(Token token) {
    List<Morpheme> word = token.morphemes();
    for (int start = 0, end; start < word.size(); start = end) {
      end = start;
      while (end < word.size() && PARTS.contains(word.get(end).tag())) {
        end++;
      }
      if (end > start + 1) {
        addCompound(word.subList(start, end));
      } else {
        end = start + 1;
        if (!discardPunctuation || !isPunctuation(word.get(start))) {
          queue.add(new Term(word.get(start), 1, 1));
        }
      }
    }
  }

  @Nullable Term poll() {
    return queue.poll();
  }

  void clear() {
    queue.clear();
  }

  private void addCompound(List<Morpheme> parts) {
    if (mode != DecompoundMode.DISCARD) {
      queue.add(new Term(whole(parts), 1, mode == DecompoundMode.MIXED ? parts.size() : 1));
    }
    if (mode != DecompoundMode.NONE) {
      for (int i = 0; i < parts.size(); i++) {
        queue.add(new Term(parts.get(i), i == 0 && mode == DecompoundMode.MIXED ? 0 : 1, 1));
      }
    }
  }

  private static Morpheme whole(List<Morpheme> parts) {
    return new Morpheme(
        parts.stream().map(Morpheme::form).collect(Collectors.joining()),
        parts.stream().anyMatch(part -> part.tag().equals("NNP")) ? "NNP" : "NNG",
        Optional.empty(),
        new Span(parts.get(0).span().start(), parts.get(parts.size() - 1).span().end()));
  }

  /**
   * As in Nori, symbols and emoji count too. Lone letters such as ㅋㅋ do not, though they are SW.
   */
  private static boolean isPunctuation(Morpheme morpheme) {
    return morpheme.tag().regionMatches(true, 0, "S", 0, 1)
        && morpheme.form().codePoints().noneMatch(Character::isLetterOrDigit);
  }
}
