/**
 * The network, written once against {@link org.jamoparser.core.ops.Ops}. Start with {@link
 * org.jamoparser.core.network.Encoder}; {@link org.jamoparser.core.network.OutputLayers} sits on
 * top of it.
 */
@NullMarked
package org.jamoparser.core.network;

import org.jspecify.annotations.NullMarked;
