/**
 * The {@code cudnn} training back end. {@code CudnnBackend} turns operations into commands, a
 * {@code Program} collects them, a {@code Schedule} groups them into a few launches, and the {@code
 * Device} runs those. Only that last step gives the card work, so any thread can do the others.
 */
@NullMarked
package org.jamoparser.cudnn;

import org.jspecify.annotations.NullMarked;
