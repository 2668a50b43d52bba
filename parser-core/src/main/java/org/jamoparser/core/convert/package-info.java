/** Redraws the trees of a treebank. Start with {@link org.jamoparser.core.convert.Conversion}. */
@NullMarked
package org.jamoparser.core.convert;

import org.jspecify.annotations.NullMarked;
