/**
 * The HTTP server: a JSON API, the protocol of UDPipe and a page. Start with {@link
 * org.jamoparser.server.ParseServer}.
 */
@NullMarked
package org.jamoparser.server;

import org.jspecify.annotations.NullMarked;
