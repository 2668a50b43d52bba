/**
 * Reverse-mode differentiation of the network, on any back end. Start with {@link
 * org.jamoparser.train.autodiff.Tape}.
 */
@NullMarked
package org.jamoparser.train.autodiff;

import org.jspecify.annotations.NullMarked;
