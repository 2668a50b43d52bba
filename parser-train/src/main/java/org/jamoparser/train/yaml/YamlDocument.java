package org.jamoparser.train.yaml;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLParser;
import tools.jackson.dataformat.yaml.YAMLReadFeature;

/**
 * A YAML tree that knows where each value was written. Scalars stay text until their type is known,
 * so that {@code no} and {@code 1.10} can be strings.
 *
 * @param origins a file and line, or a {@code --set} argument, by dotted key; the root's is empty
 */
record YamlDocument(JsonNode root, Map<String, String> origins) {
  private static final YAMLMapper YAML =
      YAMLMapper.builder()
          .enable(YAMLReadFeature.EMPTY_STRING_AS_NULL)
          .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** {@code key} is where it will lie in a larger document; line 0 stands for the whole source. */
  static YamlDocument read(Reader reader, String key, IntFunction<String> originOfLine) {
    YamlDocument noted =
        new YamlDocument(NullNode.getInstance(), new HashMap<>(Map.of("", originOfLine.apply(1))));
    try (YAMLParser yaml = (YAMLParser) YAML.createParser(reader)) {
      JsonParser parser = new OriginParser(yaml, noted, key, originOfLine);
      JsonNode root = YAML.readTree(parser);
      if (yaml.nextToken() != null && yaml.currentToken() != JsonToken.VALUE_NULL) {
        throw new JamoException(
            originOfLine.apply(line(yaml)) + ": expected one YAML document, found a second");
      }
      return new YamlDocument(root == null ? NullNode.getInstance() : root, noted.origins);
    } catch (JacksonException e) {
      throw unreadable(e, originOfLine);
    }
  }

  /** The error for the value at a dotted key, or for the nearest one around it that was written. */
  JamoException fault(String key, String problem) {
    String written = key;
    while (!origins.containsKey(written)) {
      written = written.substring(0, Math.max(0, written.lastIndexOf('.')));
    }
    return new JamoException(
        origins.get(written) + ": " + (key.isEmpty() ? "" : key + ": ") + problem);
  }

  static String child(String key, Object name) {
    return key.isEmpty() ? name.toString() : key + "." + name;
  }

  /** Lays this document over another: maps merge, indices patch a list, and the rest replaces. */
  YamlDocument over(YamlDocument base) {
    Map<String, String> all = new HashMap<>(base.origins);
    all.putAll(origins);
    return new YamlDocument(merge(base.root, root, ""), all);
  }

  private JsonNode merge(JsonNode base, JsonNode top, String key) {
    if (!top.isObject()) {
      return top;
    }
    // Indices with nothing under them, as --set makes, start a list.
    if (base.isArray()
        || (!base.isObject()
            && top.size() == 1
            && top.propertyNames().iterator().next().matches("[0-9]+"))) {
      ArrayNode list = base instanceof ArrayNode items ? items.deepCopy() : YAML.createArrayNode();
      for (Map.Entry<String, JsonNode> change : top.properties()) {
        String item = child(key, change.getKey());
        int index = JsonPointer.compile("/" + change.getKey()).getMatchingIndex();
        if (index < 0 || index > list.size()) {
          throw fault(item, "no such item; the next free index is " + list.size());
        }
        JsonNode merged = merge(list.path(index), change.getValue(), item);
        (index == list.size() ? list.addNull() : list).set(index, merged);
      }
      return list;
    }
    ObjectNode map = base instanceof ObjectNode keys ? keys.deepCopy() : YAML.createObjectNode();
    top.forEachEntry(
        (name, value) -> map.set(name, merge(map.path(name), value, child(key, name))));
    return map;
  }

  private static int line(JsonParser parser) {
    return parser.currentTokenLocation().getLineNr();
  }

  private static JamoException unreadable(
      JacksonException error, IntFunction<String> originOfLine) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof CharacterCodingException) {
        return new JamoException(
            originOfLine.apply(0) + ": not UTF-8 text; save it as UTF-8", error);
      }
      if (cause instanceof MarkedYamlEngineException syntax) {
        String origin =
            originOfLine.apply(syntax.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0));
        // The whole message quotes the lines at fault.
        String hint = syntax.toString().contains("\u00a0") ? "; replace its no-break spaces" : "";
        return new JamoException(origin + ": not valid YAML: " + syntax.getProblem() + hint, error);
      }
    }
    String problem =
        ExceptionUtils.getRootCause(error) instanceof IOException io
            ? "cannot be read: " + io
            : "not valid YAML in UTF-8: " + error.getOriginalMessage();
    return new JamoException(originOfLine.apply(0) + ": " + problem, error);
  }

  /** Notes where each key and item is written, and passes every scalar on as text. */
  private static final class OriginParser extends JsonParserDelegate {
    private final YamlDocument noted;
    private final String prefix;
    private final IntFunction<String> originOfLine;

    OriginParser(
        YAMLParser yaml, YamlDocument noted, String prefix, IntFunction<String> originOfLine) {
      super(yaml);
      this.noted = noted;
      this.prefix = prefix;
      this.originOfLine = originOfLine;
    }

    @Override
    public @Nullable JsonToken nextToken() {
      JsonToken token = delegate.nextToken();
      String path = streamReadContext().pathAsPointer().toString().replace('/', '.');
      String key = (prefix + path).replaceFirst("^\\.", "");
      String origin = originOfLine.apply(line(this));
      String first = token == JsonToken.PROPERTY_NAME ? noted.origins.put(key, origin) : null;
      noted.origins.putIfAbsent(key, origin);
      if (first != null) {
        throw noted.fault(key, "duplicate key, first given at " + first);
      } else if (((YAMLParser) delegate).isCurrentAlias()) {
        throw noted.fault(key, "aliases (*" + getString() + ") are not read; write the value out");
      }
      return currentToken();
    }

    @Override
    public @Nullable String nextName() {
      return nextToken() == JsonToken.PROPERTY_NAME ? currentName() : null;
    }

    @Override
    public @Nullable JsonToken currentToken() {
      JsonToken token = delegate.currentToken();
      return token != null && (token.isNumeric() || token.isBoolean())
          ? JsonToken.VALUE_STRING
          : token;
    }

    @Override
    public int currentTokenId() {
      JsonToken token = currentToken();
      return token == null ? delegate.currentTokenId() : token.id();
    }
  }
}
