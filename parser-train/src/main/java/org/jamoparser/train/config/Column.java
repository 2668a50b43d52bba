package org.jamoparser.train.config;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a file can teach. */
public enum Column {
  /** HEAD and DEPREL. */
  TREE,
  UPOS,
  /** LEMMA and XPOS. */
  MORPHEMES;

  /** A config's list as a set; one that is left out means all. */
  static Set<Column> setOf(List<Column> listed) {
    return listed.isEmpty() ? EnumSet.allOf(Column.class) : EnumSet.copyOf(listed);
  }
}
