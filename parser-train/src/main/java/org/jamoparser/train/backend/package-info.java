/**
 * What a training back end supplies, and the hardware that each needs. Start with {@link
 * org.jamoparser.train.backend.Backend}.
 */
@NullMarked
package org.jamoparser.train.backend;

import org.jspecify.annotations.NullMarked;
