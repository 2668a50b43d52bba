/**
 * The HTTP server: a JSON API, the protocol of UDPipe and a page. Start with {@link
 * org.jamoparser.cli.server.ParseServer}.
 */
@NullMarked
package org.jamoparser.cli.server;

import org.jspecify.annotations.NullMarked;
