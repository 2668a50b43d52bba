package org.jamoparser.train.report;

import java.util.Locale;

/** Fills in markup. */
final class Html {
  private Html() {}

  /** Formats with a decimal point in every locale, as SVG needs. It escapes nothing. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be one more dependency.
  static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
