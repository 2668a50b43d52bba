/** A training run from a config to a model. Start with {@link org.jamoparser.train.Trainer}. */
@NullMarked
package org.jamoparser.train;

import org.jspecify.annotations.NullMarked;
