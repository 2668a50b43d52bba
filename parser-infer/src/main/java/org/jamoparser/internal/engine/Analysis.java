package org.jamoparser.internal.engine;

import java.util.List;
import org.jamoparser.core.morph.Morph;
import org.jspecify.annotations.Nullable;

/**
 * What the engine finds for one sentence, an entry a token.
 *
 * @param heads one-based; 0 for the one root
 * @param confidences the probability of each head; NaN from a transition model, which has none
 * @param upos null if the model does not tag
 * @param morphemes null if the model does not split words
 */
public record Analysis(
    int[] heads,
    List<String> labels,
    float[] confidences,
    @Nullable List<String> upos,
    @Nullable List<List<Morph>> morphemes) {}
