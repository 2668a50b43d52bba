/** The HTML page in a run's folder. Start at {@link RunReport}. */
@NullMarked
package org.jamoparser.train.report;

import org.jspecify.annotations.NullMarked;
