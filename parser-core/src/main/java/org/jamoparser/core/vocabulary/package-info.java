/**
 * Numbered strings, and the labels that a model chooses from. Start with {@link
 * org.jamoparser.core.vocabulary.Vocabulary}.
 */
@NullMarked
package org.jamoparser.core.vocabulary;

import org.jspecify.annotations.NullMarked;
