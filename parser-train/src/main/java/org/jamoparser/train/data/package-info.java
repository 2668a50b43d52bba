/**
 * From files to batches with targets. Start with {@link org.jamoparser.train.data.BatchSchedule}.
 */
@NullMarked
package org.jamoparser.train.data;

import org.jspecify.annotations.NullMarked;
