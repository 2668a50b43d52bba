/**
 * Reads each input format as a stream of sentences. Start with {@link
 * org.jamoparser.cli.input.InputFormat}.
 */
@NullMarked
package org.jamoparser.cli.input;

import org.jspecify.annotations.NullMarked;
