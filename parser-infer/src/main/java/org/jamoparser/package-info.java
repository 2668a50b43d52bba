/**
 * Korean sentences, morphemes, tags and dependency trees. Start with {@link org.jamoparser.Parser}.
 * This package and the exceptions in {@code org.jamoparser.core} are the whole public API.
 */
@NullMarked
package org.jamoparser;

import org.jspecify.annotations.NullMarked;
