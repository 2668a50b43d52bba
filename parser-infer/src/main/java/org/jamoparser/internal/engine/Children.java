package org.jamoparser.internal.engine;

import java.util.ArrayList;
import java.util.List;

/** Each token's dependents in order, as linked lists. Tokens count from 1, and 0 ends a list. */
public final class Children {
  private final int[] first;
  private final int[] next;

  /** Takes {@link Analysis#heads}. */
  public Children(int[] heads) {
    first = new int[heads.length + 1];
    next = new int[heads.length + 1];
    for (int id = heads.length; id > 0; id--) {
      next[id] = first[heads[id - 1]];
      first[heads[id - 1]] = id;
    }
  }

  public int root() {
    return first[0];
  }

  public List<Integer> of(int head) {
    List<Integer> children = new ArrayList<>();
    for (int id = first[head]; id != 0; id = next[id]) {
      children.add(id);
    }
    return children;
  }
}
