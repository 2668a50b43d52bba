/** Annotated sentences and their files: CoNLL-U, CoNLL-X and KLUE. Start at {@link Treebank}. */
@NullMarked
package org.jamoparser.core.treebank;

import org.jspecify.annotations.NullMarked;
