package org.jamoparser.lucene;

import java.util.Optional;
import org.apache.lucene.util.Attribute;

/** What {@link JamoTokenizer} knows of a token beyond its term. */
public interface MorphemeAttribute extends Attribute {
  /** Returns its tag, such as NNG; the empty string if a filter made the token. */
  String tag();

  /** Returns, for the stem of a predicate, how a dictionary lists it: 읽다 for 읽. */
  Optional<String> dictionaryForm();

  void set(String tag, Optional<String> dictionaryForm);
}
