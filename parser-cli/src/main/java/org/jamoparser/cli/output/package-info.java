/**
 * Writes analyses as CoNLL-U, JSON, SVG and text, for the command and the server alike. Start with
 * {@link org.jamoparser.cli.output.OutputFormat}.
 */
@NullMarked
package org.jamoparser.cli.output;

import org.jspecify.annotations.NullMarked;
