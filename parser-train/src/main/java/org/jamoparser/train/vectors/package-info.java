/** Word vectors: {@link WordVectors} reads and writes tables of them. */
@NullMarked
package org.jamoparser.train.vectors;

import org.jspecify.annotations.NullMarked;
