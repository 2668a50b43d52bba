package org.jamoparser.core.network;

import org.jamoparser.core.vocabulary.Tagset;
import org.jspecify.annotations.Nullable;

/**
 * One treebank's output layers: one of the two decoders, and the taggers that it can teach.
 *
 * @param upos from tokens in context to a score for each tag
 */
public record OutputLayers(
    @Nullable TransitionScorer transitions,
    @Nullable BiaffineScorer biaffine,
    @Nullable Dense upos,
    @Nullable MorphemeTagger morphemes) {

  /** The prefix of the layers of a model's first scheme, and of the morpheme layer. */
  public static final String MAIN = "main";

  /** Takes the weights whose names start with {@code prefix}. */
  public static OutputLayers of(
      String prefix, Architecture sizes, Tagset tagset, Parameters weights) {
    int labels = tagset.labels().size();
    int tags = tagset.upos().size();
    int syllables = tagset.syllables().size();
    boolean biaffine = sizes.decoder() == Architecture.Decoder.BIAFFINE;
    return new OutputLayers(
        biaffine ? null : new TransitionScorer(prefix, sizes, labels, weights),
        biaffine ? new BiaffineScorer(prefix, sizes, labels, weights) : null,
        tags == 0 ? null : weights.dense(prefix + ".upos", sizes.context(), tags),
        syllables == 0 ? null : new MorphemeTagger(prefix, sizes, syllables, weights));
  }

  /** The prefix of the layers of a model's scheme, given its place among them. */
  public static String prefix(int index, String scheme) {
    return index == 0 ? MAIN : "scheme." + scheme;
  }
}
