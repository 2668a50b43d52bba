/**
 * The {@code cudnn} training back end. Start with {@link org.jamoparser.cudnn.CudnnBackend}. Only
 * {@code Driver}, {@code Cublas} and {@code Cudnn} call NVIDIA's libraries, all on the default
 * stream, so the card does the work in the order of the calls while the host runs ahead.
 */
@NullMarked
package org.jamoparser.cudnn;

import org.jspecify.annotations.NullMarked;
