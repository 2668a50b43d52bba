/** What every module needs: the one error type, and files that appear whole. */
@NullMarked
package org.jamoparser.core;

import org.jspecify.annotations.NullMarked;
