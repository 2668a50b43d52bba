/** The {@code jamo} command: one {@link Subcommand} a class. Start at {@link Main}. */
@NullMarked
package org.jamoparser.cli;

import org.jspecify.annotations.NullMarked;
