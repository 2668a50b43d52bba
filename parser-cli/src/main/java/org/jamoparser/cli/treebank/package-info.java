/** The figures behind {@code jamo eval} and {@code jamo check}. Start at {@link ScoreReport}. */
@NullMarked
package org.jamoparser.cli.treebank;

import org.jspecify.annotations.NullMarked;
