/**
 * Learns a treebank's sentence and token boundaries, and spacing from raw text. Start with {@link
 * org.jamoparser.train.segment.SegmenterTrainer}.
 */
@NullMarked
package org.jamoparser.train.segment;

import org.jspecify.annotations.NullMarked;
