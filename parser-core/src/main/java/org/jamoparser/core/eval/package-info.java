/** Scores a system's trees against gold trees. Start at {@link Evaluation}. */
@NullMarked
package org.jamoparser.core.eval;

import org.jspecify.annotations.NullMarked;
