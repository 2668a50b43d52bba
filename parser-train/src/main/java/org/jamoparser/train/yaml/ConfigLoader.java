package org.jamoparser.train.yaml;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.JamoException;

/**
 * Loads a YAML file into a record.
 *
 * <p>Keys are the components' names in snake_case, and enum constants are lower-case with hyphens.
 * A key that is left out takes its {@link Default}; without one it is null if it is nullable, a
 * record of defaults, an empty list, or an error. {@link Range} and an {@link
 * IllegalArgumentException} from the record's constructor refuse values.
 *
 * <p>A file may start from another with {@code extends: other.yaml}, relative to itself: maps
 * merge, and lists replace.
 */
public final class ConfigLoader {
  private static final String EXTENDS = "extends";

  private ConfigLoader() {}

  /**
   * Reads a file and applies overrides to it.
   *
   * @param sets overrides such as {@code a.b=value} or {@code list.0.key=value}, the value in YAML
   * @throws JamoException naming the file and line, the key and what is allowed
   */
  public static <T> T load(Path file, List<String> sets, Class<T> type) {
    Node root = withAncestors(file, new ArrayList<>());
    for (String set : sets) {
      root = override(set).over(root, "");
    }
    return Binder.bind(root, type, "");
  }

  /** Every key of a config, as a document that loads back to an equal record. */
  public static String toYaml(Object config) {
    try {
      return YAMLMapper.builder()
          .disable(YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
          .enable(
              YAMLGenerator.Feature.MINIMIZE_QUOTES,
              YAMLGenerator.Feature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS,
              YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR)
          .build()
          .writeValueAsString(Binder.unbind(config));
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("cannot write " + config, e);
    }
  }

  private static Node withAncestors(Path file, List<Path> descendants) {
    Node root = NodeReader.read(file);
    if (root instanceof Node.Nothing) {
      return new Node.Keys(file.toString(), Map.of());
    }
    if (!(root instanceof Node.Keys map)) {
      throw root.unexpected("", "'key: value' lines");
    }
    Map<String, Node> keys = new LinkedHashMap<>(map.keys());
    Node parent = keys.remove(EXTENDS);
    Node own = new Node.Keys(file.toString(), keys);
    if (parent == null) {
      return own;
    }
    descendants.add(file);
    return own.over(withAncestors(parentFile(parent, file, descendants), descendants), "");
  }

  private static Path parentFile(Node name, Path child, List<Path> descendants) {
    if (!(name instanceof Node.Scalar scalar)) {
      throw name.unexpected(EXTENDS, "the name of one YAML file");
    }
    try {
      Path parent = child.resolveSibling(scalar.text());
      if (!Files.isRegularFile(parent)) {
        throw name.fault(EXTENDS, "no such file: " + parent);
      }
      for (Path descendant : descendants) {
        if (Files.isSameFile(parent, descendant)) {
          throw name.fault(EXTENDS, "these files extend each other in a cycle: " + descendants);
        }
      }
      return parent;
    } catch (IOException | InvalidPathException e) {
      throw name.fault(EXTENDS, "cannot be read: " + e.getMessage());
    }
  }

  /** The document that holds nothing but the one value of {@code a.b=value}. */
  private static Node override(String set) {
    String origin = "--set " + set;
    int equals = set.indexOf('=');
    if (equals <= 0) {
      throw new JamoException(origin + ": expected KEY=VALUE, such as epochs=10");
    }
    Node node = NodeReader.read(set.substring(equals + 1), origin);
    String[] path = set.substring(0, equals).strip().split("\\.", -1);
    for (int i = path.length - 1; i >= 0; i--) {
      node = new Node.Keys(origin, Map.of(path[i], node));
    }
    return node;
  }
}
