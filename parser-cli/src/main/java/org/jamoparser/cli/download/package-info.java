/** Fetches public treebanks for {@code jamo download}. Start at {@link Release}. */
@NullMarked
package org.jamoparser.cli.download;

import org.jspecify.annotations.NullMarked;
