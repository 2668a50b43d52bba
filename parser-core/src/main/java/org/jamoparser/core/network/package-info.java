/**
 * The network, written once against {@link org.jamoparser.core.net.Ops}. Start with {@link
 * org.jamoparser.core.network.Encoder}; {@link org.jamoparser.core.network.Heads} sits on top of
 * it.
 */
@NullMarked
package org.jamoparser.core.network;

import org.jspecify.annotations.NullMarked;
