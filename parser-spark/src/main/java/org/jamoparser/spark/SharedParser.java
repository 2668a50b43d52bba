package org.jamoparser.spark;

import java.io.ByteArrayInputStream;
import java.io.Serializable;
import java.util.List;
import org.jamoparser.Parser;
import org.jspecify.annotations.Nullable;

/** What is broadcast: an executor holds one copy of it, so its tasks share one loaded parser. */
final class SharedParser implements Serializable {
  private static final long serialVersionUID = 1;

  /** Null stands for the bundled model, which every executor has in its jar. */
  private final byte @Nullable [] model;

  private final String[] dictionary;

  /** Null stands for the model's default. */
  private final @Nullable String scheme;

  private transient @Nullable Parser loaded;

  SharedParser(byte @Nullable [] model, List<String> dictionary) {
    this(model, dictionary, null);
  }

  private SharedParser(byte @Nullable [] model, List<String> dictionary, @Nullable String scheme) {
    this.scheme = scheme;
    this.model = model;
    this.dictionary = dictionary.toArray(String[]::new);
  }

  SharedParser withDictionary(List<String> lines) {
    return new SharedParser(model, lines, scheme);
  }

  SharedParser withScheme(String name) {
    return new SharedParser(model, List.of(dictionary), name);
  }

  synchronized Parser get() {
    if (loaded == null) {
      Parser plain = model == null ? Parser.load() : Parser.load(new ByteArrayInputStream(model));
      plain = scheme == null ? plain : plain.withScheme(scheme);
      loaded = dictionary.length == 0 ? plain : plain.withDictionary(List.of(dictionary));
    }
    return loaded;
  }
}
