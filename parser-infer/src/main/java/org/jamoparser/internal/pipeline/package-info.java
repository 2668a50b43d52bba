/**
 * What the public API and the trainer share. Not public API. Start with {@link
 * org.jamoparser.internal.pipeline.Pipeline}.
 */
@NullMarked
package org.jamoparser.internal.pipeline;

import org.jspecify.annotations.NullMarked;
