/** The benchmark, for developers. {@link Benchmarks} runs each {@link Section}. */
@NullMarked
package org.jamoparser.benchmarks;

import org.jspecify.annotations.NullMarked;
