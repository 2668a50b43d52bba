/**
 * From scores to trees. Start with {@link org.jamoparser.core.decode.SpanningTree} or {@link
 * org.jamoparser.core.decode.ArcHybrid}.
 */
@NullMarked
package org.jamoparser.core.decode;

import org.jspecify.annotations.NullMarked;
