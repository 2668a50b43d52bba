package org.jamoparser.core.treebank;

/**
 * A stretch of the text: one word, or a multiword range.
 *
 * @param first the zero-based index of its first word
 * @param end the index after its last word
 */
public record SurfaceToken(String form, int first, int end, boolean spaceAfter) {}
