package org.jamoparser.train.yaml;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Reads numbers, booleans, strings and enums, and says what each allows. */
public final class Scalars {
  private Scalars() {}

  /** The value that the text spells, or null if the component does not allow it. */
  static @Nullable Object parse(String text, Class<?> type, RecordComponent component) {
    if (type.isEnum()) {
      int index = choices(type).indexOf(text);
      return index < 0 ? null : type.getEnumConstants()[index];
    }
    Class<?> boxed = ClassUtils.primitiveToWrapper(type);
    if (boxed == String.class) {
      return text;
    }
    if (boxed == Boolean.class) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> null;
      };
    }
    try {
      return number(new BigDecimal(text.replace("_", "")), boxed, component);
    } catch (NumberFormatException | ArithmeticException notSuchANumber) {
      return null;
    }
  }

  static String allowed(Class<?> type, RecordComponent component) {
    if (type.isEnum()) {
      return "one of " + String.join(", ", choices(type));
    }
    Class<?> boxed = ClassUtils.primitiveToWrapper(type);
    if (boxed == String.class) {
      return "text";
    }
    if (boxed == Boolean.class) {
      return "true or false";
    }
    String kind = boxed == Integer.class || boxed == Long.class ? "a whole number" : "a number";
    Range range = component.getAnnotation(Range.class);
    if (range == null) {
      return kind;
    }
    if (Double.isInfinite(range.max())) {
      return kind + " of at least " + plain(range.min());
    }

    return kind + " from " + plain(range.min()) + " to " + plain(range.max());
  }

  /** How a config spells a constant. */
  public static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static @Nullable Number number(
      BigDecimal exact, Class<?> boxed, RecordComponent component) {
    Range range = component.getAnnotation(Range.class);
    if (range != null && (exact.doubleValue() < range.min() || exact.doubleValue() > range.max())) {
      return null;
    }
    Number value;
    if (boxed == Integer.class) {
      value = exact.intValueExact();
    } else if (boxed == Long.class) {
      value = exact.longValueExact();
    } else if (boxed == Float.class) {
      value = Float.valueOf(exact.toString());
    } else if (boxed == Double.class) {
      value = Double.valueOf(exact.toString());
    } else {
      throw new IllegalStateException("a config cannot hold " + component);
    }
    return Double.isFinite(value.doubleValue()) ? value : null;
  }

  private static List<String> choices(Class<?> type) {
    return Arrays.stream(type.getEnumConstants()).map(c -> spelling((Enum<?>) c)).toList();
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }
}
