package org.jamoparser.lucene;

import org.jamoparser.Parser;
import org.jspecify.annotations.Nullable;

/** The one copy of the bundled model that all analysers, tokenizers and factories share. */
public final class SharedParser {
  private static @Nullable Parser loaded;

  private SharedParser() {}

  /** Returns the parser, which the first call loads. */
  public static synchronized Parser get() {
    if (loaded == null) {
      loaded = Parser.load();
    }
    return loaded;
  }
}
