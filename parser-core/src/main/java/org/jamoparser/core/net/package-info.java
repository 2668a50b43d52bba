/**
 * The operations that the network is written in and that each back end supplies. Start with {@link
 * org.jamoparser.core.net.Ops}.
 */
@NullMarked
package org.jamoparser.core.net;

import org.jspecify.annotations.NullMarked;
