/**
 * What a training back end supplies, and the tape that records a forward pass on one. Start with
 * {@link org.jamoparser.train.backend.Backend}.
 */
@NullMarked
package org.jamoparser.train.backend;

import org.jspecify.annotations.NullMarked;
