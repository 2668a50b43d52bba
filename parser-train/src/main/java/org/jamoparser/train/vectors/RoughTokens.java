package org.jamoparser.train.vectors;

import java.util.function.Consumer;

/** Splits text well enough to count contexts, with no model: vectors come before any is trained. */
final class RoughTokens {
  private RoughTokens() {}

  /** Splits at spaces and sets punctuation apart, except inside a number: 3.5, 1,000, 2~3. */
  static void split(String line, Consumer<String> tokens) {
    for (int start = 0, end; start < line.length(); start = end) {
      int first = line.codePointAt(start);
      end = start + Character.charCount(first);
      if (Character.isLetterOrDigit(first)) {
        while (end < line.length() && continuesWord(line, end)) {
          end = line.offsetByCodePoints(end, 1);
        }
      } else if (first == '.') {
        while (line.startsWith(".", end)) {
          end++;
        }
      } else if (isBlank(first)) {
        continue;
      }
      tokens.accept(line.substring(start, end));
    }
  }

  private static boolean continuesWord(String line, int at) {
    return Character.isLetterOrDigit(line.codePointAt(at))
        || (".,~:-".indexOf(line.charAt(at)) >= 0
            && at + 1 < line.length()
            && Character.isDigit(line.charAt(at - 1))
            && Character.isDigit(line.charAt(at + 1)));
  }

  private static boolean isBlank(int codePoint) {
    return Character.isSpaceChar(codePoint)
        || Character.isISOControl(codePoint)
        || Character.getType(codePoint) == Character.FORMAT;
  }
}
