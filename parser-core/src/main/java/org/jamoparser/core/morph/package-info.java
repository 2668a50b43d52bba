/**
 * Morphemes, and their coding as one label a syllable. Start with {@link
 * org.jamoparser.core.morph.SyllableLabel}.
 */
@NullMarked
package org.jamoparser.core.morph;

import org.jspecify.annotations.NullMarked;
