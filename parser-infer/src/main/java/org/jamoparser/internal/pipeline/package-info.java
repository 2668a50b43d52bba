/**
 * What the library, the command and the server share. Not public API. Start with {@link
 * org.jamoparser.internal.pipeline.Pipeline}.
 */
@NullMarked
package org.jamoparser.internal.pipeline;

import org.jspecify.annotations.NullMarked;
