package org.jamoparser.core.model;

/** A sound file holds something that this release cannot use; the message names it. */
final class UnknownFeature extends RuntimeException {
  UnknownFeature(String feature) {
    super(feature);
  }
}
