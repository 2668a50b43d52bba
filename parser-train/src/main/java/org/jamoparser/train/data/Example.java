package org.jamoparser.train.data;

import java.util.List;

/**
 * A sentence with its answers, as ids of a tagset; {@link Vocabulary#ABSENT} where there is none.
 *
 * @param heads one-based, 0 for the root
 * @param syllables for each character of each word's {@link Batch#view}
 */
public record Example(List<String> forms, int[] heads, int[] labels, int[] upos, int[] syllables) {}
