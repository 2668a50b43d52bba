/**
 * Word vectors. {@link Embedder} makes a table of them from raw text, and {@link WordVectors} reads
 * and writes one.
 */
@NullMarked
package org.jamoparser.train.vectors;

import org.jspecify.annotations.NullMarked;
