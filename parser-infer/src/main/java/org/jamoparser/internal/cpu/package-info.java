/**
 * The forward operations on the CPU. Not public API. Start with {@link
 * org.jamoparser.internal.cpu.CpuOps}; the arithmetic is in {@link
 * org.jamoparser.internal.cpu.Kernels}.
 */
@NullMarked
package org.jamoparser.internal.cpu;

import org.jspecify.annotations.NullMarked;
