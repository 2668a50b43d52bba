/**
 * The operations that the network is written in and that each back end supplies. Start with {@link
 * org.jamoparser.core.ops.Ops}.
 */
@NullMarked
package org.jamoparser.core.ops;

import org.jspecify.annotations.NullMarked;
