package org.jamoparser.cli.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import org.jamoparser.core.io.LineLengthLimit;
import org.jspecify.annotations.Nullable;

/** A JSON object a line. A text that is null, or missing after the first row, is empty. */
final class JsonRows implements RowReader {
  /** Keeps every digit of a number. */
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private final Table table;
  private final BufferedReader lines;
  private @Nullable String textField;
  private long line;

  JsonRows(Table table, Reader text) {
    this.table = table;
    lines = new BufferedReader(new LineLengthLimit(text, Table.LONGEST_ROW));
  }

  @Override
  public @Nullable Row next(long number) {
    JsonNode value = read();
    if (value == null) {
      return null;
    }
    if (!(value instanceof ObjectNode fields)) {
      throw table.fault(line, "expected one JSON object a line, such as {\"text\": \"비가 온다.\"}");
    }
    if (textField == null) {
      textField = table.textField(fields.propertyStream().map(Map.Entry::getKey).toList());
    }
    JsonNode text = fields.path(textField);
    if (text.isContainerNode()) {
      throw table.fault(
          line, "expected a string in '" + textField + "', found a list or an object");
    }
    return new Row(number, table, List.of(), fields, text.asText(""));
  }

  private @Nullable JsonNode read() {
    try {
      String text;
      do {
        line++;
        text = lines.readLine();
      } while (text != null && text.isBlank());
      return text == null ? null : JSON.readTree(text);
    } catch (JsonProcessingException e) {
      String cause = e.getOriginalMessage().lines().findFirst().orElse("");
      throw table.fault(line, "expected one JSON object a line: " + cause);
    } catch (IOException e) {
      throw table.fault(
          line, "expected at most %,d characters in a row".formatted(Table.LONGEST_ROW));
    }
  }
}
