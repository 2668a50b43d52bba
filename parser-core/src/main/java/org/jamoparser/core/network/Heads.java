package org.jamoparser.core.network;

import org.jspecify.annotations.Nullable;

/**
 * One treebank's output layers: one of the two decoders, and the taggers that it can teach.
 *
 * @param upos from tokens in context to a score for each tag
 */
public record Heads(
    @Nullable TransitionHead transitions,
    @Nullable BiaffineHead biaffine,
    @Nullable Dense upos,
    @Nullable MorphemeHead morphemes) {

  /** The prefix of the layers that a model keeps. */
  public static final String MAIN = "main";

  /** Takes the weights whose names start with {@code prefix}. */
  public static Heads of(String prefix, Architecture sizes, Tagset tagset, Weights weights) {
    int labels = tagset.labels().size();
    int tags = tagset.upos().size();
    int syllables = tagset.syllables().size();
    boolean biaffine = sizes.decoder() == Architecture.Decoder.BIAFFINE;
    return new Heads(
        biaffine ? null : new TransitionHead(prefix, sizes, labels, weights),
        biaffine ? new BiaffineHead(prefix, sizes, labels, weights) : null,
        tags == 0 ? null : weights.dense(prefix + ".upos", sizes.context(), tags),
        syllables == 0 ? null : new MorphemeHead(prefix, sizes, syllables, weights));
  }
}
