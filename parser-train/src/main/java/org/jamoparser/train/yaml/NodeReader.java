package org.jamoparser.train.yaml;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jamoparser.core.JamoException;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Turns one YAML document into {@link Node}s. */
final class NodeReader {
  private static final YAMLFactory YAML =
      new YAMLFactory().enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL);

  private final YAMLParser parser;
  private final IntFunction<String> originOfLine;

  private NodeReader(YAMLParser parser, IntFunction<String> originOfLine) {
    this.parser = parser;
    this.originOfLine = originOfLine;
  }

  static Node read(Path file) {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new JamoException(file + ": no such file");
    }
    try (Reader reader = new UnicodeReader(Files.newInputStream(file))) {
      return document(reader, line -> file + ":" + line);
    } catch (IOException e) {
      throw unreadable(e, file.toString(), line -> file + ":" + line);
    }
  }

  static Node read(String text, String origin) {
    try {
      return document(new StringReader(text), line -> origin);
    } catch (IOException e) {
      throw unreadable(e, origin, line -> origin);
    }
  }

  private static Node document(Reader reader, IntFunction<String> originOfLine) throws IOException {
    try (YAMLParser parser = YAML.createParser(reader)) {
      if (parser.nextToken() == null) {
        return new Node.Nothing(originOfLine.apply(1));
      }
      NodeReader nodes = new NodeReader(parser, originOfLine);
      Node root = nodes.value("", nodes.here());
      if (parser.nextToken() != null && parser.currentToken() != JsonToken.VALUE_NULL) {
        throw new JamoException(nodes.here() + ": expected one YAML document, found a second");
      }
      return root;
    }
  }

  private String here() {
    return originOfLine.apply(parser.currentTokenLocation().getLineNr());
  }

  private Node value(String key, String origin) throws IOException {
    if (parser.isCurrentAlias()) {
      throw new Node.Nothing(origin)
          .fault(key, "aliases (*" + parser.getText() + ") are not read; write the value out");
    }
    return switch (parser.currentToken()) {
      case START_OBJECT -> keys(key, origin);
      case START_ARRAY -> items(key, origin);
      case VALUE_NULL -> new Node.Nothing(origin);
      default -> new Node.Scalar(origin, parser.getText());
    };
  }

  private Node keys(String key, String origin) throws IOException {
    Map<String, Node> keys = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      String line = here();
      parser.nextToken();
      Node value = value(Node.child(key, name), line);
      Node first = keys.put(name, value);
      if (first != null) {
        throw value.fault(Node.child(key, name), "duplicate key, first given at " + first.origin());
      }
    }
    return new Node.Keys(origin, keys);
  }

  private Node items(String key, String origin) throws IOException {
    List<Node> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(Node.child(key, items.size()), here()));
    }
    return new Node.Items(origin, items);
  }

  private static JamoException unreadable(
      IOException error, String source, IntFunction<String> originOfLine) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (cause instanceof CharacterCodingException) {
        return new JamoException(source + ": not UTF-8 text; save it as UTF-8", error);
      }
      if (cause instanceof MarkedYAMLException syntax) {
        String origin = originOfLine.apply(syntax.getProblemMark().getLine() + 1);
        // The whole message quotes the lines at fault.
        String hint = syntax.toString().contains("\u00a0") ? "; replace its no-break spaces" : "";
        return new JamoException(origin + ": not valid YAML: " + syntax.getProblem() + hint, error);
      }
    }
    String problem =
        error instanceof JsonProcessingException yaml
            ? "not valid YAML in UTF-8: " + yaml.getOriginalMessage()
            : "cannot be read: " + error;
    return new JamoException(source + ": " + problem, error);
  }
}
