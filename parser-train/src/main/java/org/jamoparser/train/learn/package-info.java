/** Weights, losses and the training step. Start with {@link org.jamoparser.train.learn.Learner}. */
@NullMarked
package org.jamoparser.train.learn;

import org.jspecify.annotations.NullMarked;
