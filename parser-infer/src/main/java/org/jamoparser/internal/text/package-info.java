/**
 * Cuts raw text into sentences and tokens. Not public API. Start with {@link
 * org.jamoparser.internal.text.Segmenter}.
 *
 * <p>{@code Input} yields runs between spaces, {@code Graphemes} their grapheme clusters, and
 * {@code ProtectedSpans} binds those into {@code Piece}s, which nothing cuts. {@code Sentences}
 * then walks the gaps between pieces, where rules decide or ask a {@code BoundaryScorer}. If the
 * model has a {@code GapNetwork}, {@code GapScores} adds its view of missing spaces and of ends.
 */
@NullMarked
package org.jamoparser.internal.text;

import org.jspecify.annotations.NullMarked;
