/** The keys of a training config. Start with {@link org.jamoparser.train.config.Config}. */
@NullMarked
package org.jamoparser.train.config;

import org.jspecify.annotations.NullMarked;
