package org.jamoparser.train.yaml;

import java.io.StringReader;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.BooleanUtils;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.node.NullNode;

/** Has Jackson bind one component of a record, under its {@link Default} and its {@link Range}. */
final class ComponentDeserializer extends ValueDeserializer<Object> {
  private final RecordComponent component;

  ComponentDeserializer(RecordComponent component) {
    this.component = component;
  }

  @Override
  public Object deserialize(JsonParser parser, DeserializationContext context) {
    return bind(context.readTree(parser), context.constructType(component.getGenericType()));
  }

  @Override
  public @Nullable Object getNullValue(DeserializationContext context) {
    if (component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
      return null;
    }
    throw unexpected(NullNode.getInstance(), component.getType());
  }

  @Override
  public @Nullable Object getAbsentValue(DeserializationContext context) {
    Default given = component.getAnnotation(Default.class);
    Class<?> type = component.getType();
    if (given == null && component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
      return null;
    } else if (given == null && !type.isRecord() && type != List.class) {
      throw DatabindException.from((JsonParser) null, "missing; expected " + allowed(type));
    }
    String text = given != null ? given.value() : type.isRecord() ? "{}" : "[]";
    JsonNode node = YamlDocument.read(new StringReader(text), "", line -> "defaults").root();
    return bind(node, context.constructType(component.getGenericType()));
  }

  private Object bind(JsonNode node, JavaType type) {
    Class<?> plain = ClassUtils.primitiveToWrapper(type.getRawClass());
    if (plain == List.class && node.isArray()) {
      List<Object> items = new ArrayList<>();
      for (JsonNode item : node) {
        try {
          items.add(bind(item, type.getContentType()));
        } catch (DatabindException e) {
          throw DatabindException.wrapWithPath(e, items, items.size());
        }
      }
      return List.copyOf(items);
    } else if (plain.isRecord() && node.isObject()) {
      return bindRecord(node, plain);
    }
    Object value = node.isString() ? scalar(node.asString(), plain) : null;
    if (value == null) {
      throw unexpected(node, plain);
    }
    return value;
  }

  /** Jackson looks for unknown keys last, but a mistyped key is the cause of a missing one. */
  static <T> T bindRecord(JsonNode node, Class<T> type) {
    List<String> names = names(type);
    for (String name : node.propertyNames()) {
      if (!names.contains(name)) {
        LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
        String hint =
            names.stream()
                .min(Comparator.comparing(known -> distance.apply(name, known)))
                .filter(known -> distance.apply(name, known) <= Math.max(2, known.length() / 2))
                .map(known -> " (did you mean " + known + "?)")
                .orElse("");
        throw DatabindException.wrapWithPath(
            DatabindException.from(
                (JsonParser) null,
                "unknown key" + hint + "; allowed here: " + String.join(", ", names)),
            type,
            name);
      }
    }
    return ConfigLoader.MAPPER.treeToValue(node, type);
  }

  /** The value that the text spells, or null if the component does not allow it. */
  private @Nullable Object scalar(String text, Class<?> type) {
    if (type == Boolean.class) {
      return BooleanUtils.toBooleanObject(text);
    }
    try {
      boolean numeric = Number.class.isAssignableFrom(type);
      Object value = ConfigLoader.MAPPER.convertValue(numeric ? text.replace("_", "") : text, type);
      Range range = component.getAnnotation(Range.class);
      // As written, since 0.9 in single precision is not 0.9.
      double number = value instanceof Number ? Double.parseDouble(value.toString()) : 0;
      return Double.isFinite(number)
              && (range == null || (number >= range.min() && number <= range.max()))
          ? value
          : null;
    } catch (IllegalArgumentException | DatabindException notOfThatType) {
      return null;
    }
  }

  private DatabindException unexpected(JsonNode node, Class<?> type) {
    return DatabindException.from(
        (JsonParser) null, "expected " + allowed(type) + ", found " + describe(node));
  }

  static String describe(JsonNode node) {
    return node.isNull()
        ? "nothing"
        : node.isArray()
            ? "a list"
            : node.isObject() ? "the keys " + node.propertyNames() : "'" + node.asString() + "'";
  }

  private String allowed(Class<?> given) {
    Class<?> type = ClassUtils.primitiveToWrapper(given);
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(constant -> ConfigLoader.MAPPER.convertValue(constant, String.class))
          .collect(Collectors.joining(", ", "one of ", ""));
    } else if (type.isRecord()) {
      return "'key: value' lines with keys among " + String.join(", ", names(type));
    } else if (!Number.class.isAssignableFrom(type)) {
      return type == List.class
          ? "a list, such as [a, b] or []"
          : type == Boolean.class ? "true or false" : "text";
    }
    String kind = type == Integer.class || type == Long.class ? "a whole number" : "a number";
    Range range = component.getAnnotation(Range.class);
    if (range == null) {
      return kind;
    }
    return Double.isInfinite(range.max())
        ? kind + " of at least " + plain(range.min())
        : kind + " from " + plain(range.min()) + " to " + plain(range.max());
  }

  private static List<String> names(Class<?> type) {
    return Arrays.stream(type.getRecordComponents())
        .map(each -> PropertyNamingStrategies.SNAKE_CASE.nameForField(null, null, each.getName()))
        .toList();
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }
}
