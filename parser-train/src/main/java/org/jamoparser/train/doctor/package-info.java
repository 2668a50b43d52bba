/**
 * Compares every operation of a back end with the plain CPU loops. Start with {@link
 * org.jamoparser.train.doctor.Doctor}.
 */
@NullMarked
package org.jamoparser.train.doctor;

import org.jspecify.annotations.NullMarked;
