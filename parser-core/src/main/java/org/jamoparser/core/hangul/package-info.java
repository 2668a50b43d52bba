/**
 * Hangul letters, and the spelling that the network sees. Start with {@link
 * org.jamoparser.core.hangul.Hangul}.
 */
@NullMarked
package org.jamoparser.core.hangul;

import org.jspecify.annotations.NullMarked;
