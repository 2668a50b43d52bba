package org.jamoparser.train.yaml;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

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

  static final YAMLMapper MAPPER =
      YAMLMapper.builder()
          .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .disable(EnumFeature.READ_ENUMS_USING_TO_STRING, EnumFeature.WRITE_ENUMS_USING_TO_STRING)
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
          .annotationIntrospector(new RecordComponents())
          .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
          .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
          .enable(
              YAMLWriteFeature.MINIMIZE_QUOTES,
              YAMLWriteFeature.ALWAYS_QUOTE_NUMBERS_AS_STRINGS,
              YAMLWriteFeature.INDENT_ARRAYS_WITH_INDICATOR)
          .build();

  /** Gives each parameter of a record's constructor its {@link ComponentDeserializer}. */
  private static final class RecordComponents extends JacksonAnnotationIntrospector {
    @Override
    public @Nullable Object findDeserializer(MapperConfig<?> config, Annotated member) {
      return member instanceof AnnotatedParameter parameter
              && parameter.getDeclaringClass().isRecord()
          ? new ComponentDeserializer(
              parameter.getDeclaringClass().getRecordComponents()[parameter.getIndex()])
          : super.findDeserializer(config, member);
    }
  }

  private ConfigLoader() {}

  /**
   * Reads a file and applies overrides to it.
   *
   * @param sets overrides such as {@code a.b=value} or {@code list.0.key=value}, the value in YAML
   * @throws JamoException naming the file and line, the key and what is allowed
   */
  public static <T> T load(Path file, List<String> sets, Class<T> type) {
    YamlDocument document = withAncestors(file, new ArrayList<>());
    for (String set : sets) {
      document = override(set).over(document);
    }
    try {
      return ComponentDeserializer.bindRecord(document.root(), type);
    } catch (DatabindException e) {
      String key =
          e.getPath().stream()
              .map(step -> Objects.requireNonNullElse(step.getPropertyName(), "" + step.getIndex()))
              .collect(Collectors.joining("."));
      // A record's constructor gives its own reason.
      throw document.fault(
          key,
          e.getCause() == null
              ? e.getOriginalMessage()
              : String.valueOf(e.getCause().getMessage()));
    }
  }

  /** Every key of a config, as a document that loads back to an equal record. */
  public static String toYaml(Object config) {
    return MAPPER.writeValueAsString(config);
  }

  private static YamlDocument withAncestors(Path file, List<Path> descendants) {
    try (Reader reader = new YamlUnicodeReader(Files.newInputStream(file))) {
      YamlDocument own =
          YamlDocument.read(reader, "", line -> line == 0 ? file.toString() : file + ":" + line);
      if (own.root().isNull()) {
        return new YamlDocument(MAPPER.createObjectNode(), own.origins());
      }
      if (!(own.root() instanceof ObjectNode keys)) {
        throw own.fault(
            "", "expected 'key: value' lines, found " + ComponentDeserializer.describe(own.root()));
      }
      JsonNode name = keys.remove(EXTENDS);
      if (name == null) {
        return own;
      }
      if (!name.isString() || !Files.isRegularFile(file.resolveSibling(name.asString()))) {
        throw own.fault(
            EXTENDS,
            "no such file: "
                + ComponentDeserializer.describe(name)
                + ", from the folder of "
                + file);
      }
      Path parent = file.resolveSibling(name.asString());
      descendants.add(file.toRealPath());
      if (descendants.contains(parent.toRealPath())) {
        throw own.fault(EXTENDS, "these files extend each other in a cycle: " + descendants);
      }
      return own.over(withAncestors(parent, descendants));
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    } catch (InvalidPathException e) {
      throw new JamoException(file + ": " + EXTENDS + ": " + e.getMessage(), e);
    }
  }

  /** The document that holds nothing but the one value of {@code a.b=value}. */
  private static YamlDocument override(String set) {
    String origin = "--set " + set;
    int equals = set.indexOf('=');
    if (equals <= 0) {
      throw new JamoException(origin + ": expected KEY=VALUE, such as epochs=10");
    }
    String key = set.substring(0, equals).strip();
    YamlDocument value =
        YamlDocument.read(new StringReader(set.substring(equals + 1)), key, line -> origin);
    JsonNode node = value.root();
    for (String inner = key; !inner.isEmpty(); ) {
      int dot = inner.lastIndexOf('.');
      value.origins().put(inner, origin);
      node = MAPPER.createObjectNode().set(inner.substring(dot + 1), node);
      inner = inner.substring(0, Math.max(0, dot));
    }
    return new YamlDocument(node, value.origins());
  }
}
