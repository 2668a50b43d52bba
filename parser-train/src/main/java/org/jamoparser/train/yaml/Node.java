package org.jamoparser.train.yaml;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;

/**
 * A YAML value that remembers where it was written. Scalars stay text until their type is known, so
 * that {@code no} and {@code 1.10} can be strings.
 */
sealed interface Node {
  /** A file and line, or a {@code --set} argument. */
  String origin();

  record Nothing(String origin) implements Node {}

  record Scalar(String origin, String text) implements Node {}

  record Items(String origin, List<Node> items) implements Node {}

  record Keys(String origin, Map<String, Node> keys) implements Node {}

  /** The error for this value at a dotted key, which is empty for the whole document. */
  default JamoException fault(String key, String problem) {
    return new JamoException(origin() + ": " + (key.isEmpty() ? "" : key + ": ") + problem);
  }

  default JamoException unexpected(String key, String expected) {
    String found = "nothing";
    if (this instanceof Scalar scalar) {
      found = "'" + scalar.text() + "'";
    } else if (this instanceof Items) {
      found = "a list";
    } else if (this instanceof Keys map) {
      found = "the keys " + map.keys().keySet();
    }
    return fault(key, "expected " + expected + ", found " + found);
  }

  /** Lays this value over another: maps merge, indices patch a list, and the rest replaces. */
  default Node over(Node base, String key) {
    if (this instanceof Keys top && base instanceof Keys below) {
      Map<String, Node> merged = new LinkedHashMap<>(below.keys());
      top.keys()
          .forEach(
              (name, value) ->
                  merged.merge(name, value, (old, given) -> given.over(old, child(key, name))));
      return new Keys(below.origin() + ", " + origin(), merged);
    }
    if (this instanceof Keys top && base instanceof Items below) {
      return patch(below, top, key);
    }
    return this;
  }

  static String child(String key, Object name) {
    return key.isEmpty() ? name.toString() : key + "." + name;
  }

  private static Items patch(Items list, Keys changes, String key) {
    List<Node> items = new ArrayList<>(list.items());
    changes
        .keys()
        .forEach(
            (name, value) -> {
              if (!name.matches("[0-9]{1,9}")) {
                throw changes.unexpected(key, "a list, or the index of an item");
              }
              int index = Integer.parseInt(name);
              if (index > items.size()) {
                throw value.fault(
                    child(key, name), "no such item; the next free index is " + items.size());
              }
              if (index == items.size()) {
                items.add(value);
              } else {
                items.set(index, value.over(items.get(index), child(key, name)));
              }
            });
    return new Items(list.origin(), items);
  }
}
