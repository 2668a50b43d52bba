package org.jamoparser.internal.text;

import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Cuts text into sentences and tokens as a treebank would. Immutable and thread-safe. */
public final class Segmenter {
  private final BoundaryScorer scorer;
  private final @Nullable GapNetwork network;
  private final boolean spacing;
  private final UserDictionary dictionary;

  private Segmenter(
      BoundaryScorer scorer,
      @Nullable GapNetwork network,
      boolean spacing,
      UserDictionary dictionary) {
    this.scorer = scorer;
    this.network = network;
    this.spacing = spacing;
    this.dictionary = dictionary;
  }

  /** Loads what the segmenter's trainer made. */
  public static Segmenter fromBytes(byte[] bytes) {
    SegmenterWeights weights = SegmenterWeights.fromBytes(bytes);
    return scoredBy(weights.linear(), weights.network());
  }

  /** For training: puts every open question to this scorer. */
  public static Segmenter scoredBy(BoundaryScorer scorer, @Nullable GapNetwork network) {
    return new Segmenter(scorer, network, true, UserDictionary.EMPTY);
  }

  /** A segmenter that also keeps each of these entries whole. */
  public Segmenter with(UserDictionary entries) {
    return new Segmenter(scorer, network, spacing, entries);
  }

  /** Without spacing, words are taken as typed: no space is added, and each wrap is read as one. */
  public Segmenter withSpacing(boolean on) {
    return new Segmenter(scorer, network, on, dictionary);
  }

  /**
   * Streams the sentences of a text of any size. The iterator is for one thread, does not close the
   * reader, and throws {@link java.io.UncheckedIOException} if reading fails.
   */
  public Iterator<TextSentence> sentences(Reader reader) {
    return new Sentences(new Input(reader), scorer, network, spacing, dictionary);
  }

  /** Cuts one sentence into tokens, however many; a blank one has none. */
  public TextSentence tokens(String line) {
    Sentences sentences =
        new Sentences(new Input(line), scorer, spacing ? network : null, spacing, dictionary);
    return sentences.hasNext() ? sentences.rest() : splitAtSpaces(line);
  }

  /** Cuts one sentence at white space and nowhere else; a blank one has no tokens. */
  public static TextSentence splitAtSpaces(String line) {
    int[] bounds = new int[line.length() + 1];
    int filled = 0;
    for (int at = 0; at < line.length(); ) {
      char c = line.charAt(at);
      if (Spaces.separates(c) || Spaces.isInvisible(c)) {
        at++;
        continue;
      }
      bounds[filled++] = at;
      int end = at + 1;
      for (; at < line.length() && !Spaces.separates(line.charAt(at)); at++) {
        end = Spaces.isDroppedAtEnd(line.charAt(at)) ? end : at + 1;
      }
      bounds[filled++] = end;
    }
    int start = filled == 0 ? 0 : bounds[0];
    int end = filled == 0 ? 0 : bounds[filled - 1];
    return new TextSentence(
        line.substring(start, end),
        Arrays.stream(bounds, 0, filled).map(bound -> bound - start).toArray(),
        line.substring(0, start),
        line.substring(end),
        start,
        start,
        true,
        false);
  }
}
