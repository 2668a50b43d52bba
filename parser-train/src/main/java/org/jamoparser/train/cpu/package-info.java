/** The built-in back end. Start with {@link org.jamoparser.train.cpu.CpuBackend}. */
@NullMarked
package org.jamoparser.train.cpu;

import org.jspecify.annotations.NullMarked;
