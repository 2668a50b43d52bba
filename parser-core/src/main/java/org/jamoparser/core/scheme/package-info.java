/** The ways in which a model draws trees. Start with {@link org.jamoparser.core.scheme.Scheme}. */
@NullMarked
package org.jamoparser.core.scheme;

import org.jspecify.annotations.NullMarked;
