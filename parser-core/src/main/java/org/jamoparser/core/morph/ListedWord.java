package org.jamoparser.core.morph;

import java.util.List;

/**
 * An entry of the user's dictionary, where it occurs in a word.
 *
 * @param start its first code point in the composed word
 * @param end the code point after its last; a predicate's last may hold part of an ending
 * @param morphemes one, or a ready-made analysis; placed from {@code start} on
 */
public record ListedWord(int start, int end, List<Morph> morphemes) {}
