package org.jamoparser;

/**
 * A stretch of the input, in UTF-16 units as {@link String#substring} counts them. The offsets are
 * long because a stream has no limit on its size.
 *
 * @param start the offset of the first unit, from 0
 * @param end the offset after the last
 */
public record Span(long start, long end) {
  /**
   * Cuts this stretch out of the input.
   *
   * @param input the whole text that was parsed
   * @return the characters from {@code start} to {@code end}
   */
  public String in(CharSequence input) {
    return input.subSequence(Math.toIntExact(start), Math.toIntExact(end)).toString();
  }
}
