package org.jamoparser.train.yaml;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jamoparser.core.JamoException;
import org.jspecify.annotations.Nullable;

/** Builds records from {@link Node}s, and plain maps and lists from records. */
final class Binder {
  private Binder() {}

  static <T> T bind(Node node, Class<T> type, String key) {
    RecordComponent[] components = type.getRecordComponents();
    List<String> names = Arrays.stream(components).map(Binder::name).toList();
    if (!(node instanceof Node.Keys map)) {
      throw node.unexpected(key, "'key: value' lines with keys among " + String.join(", ", names));
    }
    map.keys()
        .forEach(
            (name, value) -> {
              if (!names.contains(name)) {
                throw value.fault(Node.child(key, name), unknown(name, names));
              }
            });
    @Nullable Object[] values = new Object[components.length];
    for (int i = 0; i < components.length; i++) {
      values[i] = component(map, components[i], Node.child(key, names.get(i)));
    }
    try {
      Constructor<T> constructor =
          type.getDeclaredConstructor(
              Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
      return constructor.newInstance(values);
    } catch (InvocationTargetException e) {
      Throwable cause = e.getCause();
      if (cause instanceof IllegalArgumentException || cause instanceof JamoException) {
        throw node.fault(key, String.valueOf(cause.getMessage()));
      }
      throw new IllegalStateException("cannot build " + type, e);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot build " + type, e);
    }
  }

  /** The inverse of {@link #bind}: the same value as maps, lists and scalars. */
  static @Nullable Object unbind(@Nullable Object value) {
    if (value instanceof Enum<?> constant) {
      return Scalars.spelling(constant);
    }
    if (value instanceof List<?> list) {
      return list.stream().map(Binder::unbind).toList();
    }
    if (!(value instanceof Record)) {
      return value;
    }
    Map<String, @Nullable Object> keys = new LinkedHashMap<>();
    for (RecordComponent component : value.getClass().getRecordComponents()) {
      try {
        component.getAccessor().setAccessible(true);
        keys.put(name(component), unbind(component.getAccessor().invoke(value)));
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException("cannot read " + component, e);
      }
    }
    return keys;
  }

  private static @Nullable Object component(Node.Keys map, RecordComponent component, String key) {
    Node node = map.keys().get(name(component));
    Default fallback = component.getAnnotation(Default.class);
    if (node == null && fallback != null) {
      node = NodeReader.read(fallback.value(), "defaults");
    }
    boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    if (nullable && (node == null || node instanceof Node.Nothing)) {
      return null;
    }
    Class<?> type = component.getType();
    if (node == null) {
      if (!type.isRecord() && type != List.class) {
        throw map.fault(key, "missing; expected " + Scalars.allowed(type, component));
      }
      node = new Node.Keys(map.origin(), Map.of());
    }
    return value(node, component.getGenericType(), component, key);
  }

  private static Object value(Node node, Type type, RecordComponent component, String key) {
    if (type instanceof ParameterizedType list) {
      // A map of indices, as --set makes, patches the empty list.
      if (!(node.over(new Node.Items(node.origin(), List.of()), key) instanceof Node.Items given)) {
        throw node.unexpected(key, "a list, such as [a, b] or []");
      }
      List<Object> values = new ArrayList<>();
      for (Node item : given.items()) {
        Type itemType = list.getActualTypeArguments()[0];
        values.add(value(item, itemType, component, Node.child(key, values.size())));
      }
      return List.copyOf(values);
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isRecord()) {
      return bind(node, plain, key);
    }
    Object value =
        node instanceof Node.Scalar scalar ? Scalars.parse(scalar.text(), plain, component) : null;
    if (value == null) {
      throw node.unexpected(key, Scalars.allowed(plain, component));
    }
    return value;
  }

  private static String name(RecordComponent component) {
    return component.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT);
  }

  private static String unknown(String name, List<String> names) {
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String hint =
        names.stream()
            .min(Comparator.comparing(known -> distance.apply(name, known)))
            .filter(known -> distance.apply(name, known) <= Math.max(2, known.length() / 2))
            .map(known -> " (did you mean " + known + "?)")
            .orElse("");
    return "unknown key" + hint + "; allowed here: " + String.join(", ", names);
  }
}
