/** The Java half of the Python package {@code jamoparser}, and of no use without it. */
package org.jamoparser.python;
