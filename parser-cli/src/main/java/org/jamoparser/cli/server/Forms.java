package org.jamoparser.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Attributes;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.UrlEncoded;
import org.jamoparser.core.JamoException;

/** A request's named values. */
final class Forms {
  private static final int QUOTED_CODE_POINTS = 40;

  /** All in memory: a user's text never goes to a temporary file. */
  private static final MultiPartConfig PARTS =
      new MultiPartConfig.Builder().maxMemoryPartSize(-1).maxPartSize(-1).maxSize(-1).build();

  private Forms() {}

  /** Reads the query, and then the body as a URL-encoded or a multipart form. */
  static Map<String, String> read(Request request, byte[] body) {
    Map<String, String> fields = new HashMap<>();
    String query = request.getHttpURI().getQuery();
    String type = String.valueOf(request.getHeaders().get(HttpHeader.CONTENT_TYPE));
    if (query != null) {
      urlEncoded(query, fields);
    }
    if (body.length == 0) {
      return fields;
    }
    switch (type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT)) {
      case "application/x-www-form-urlencoded" -> urlEncoded(utf8(body, "the form"), fields);
      case "multipart/form-data" -> multipart(body, type, fields);
      default ->
          throw new Refusal(
              HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
              "expected application/x-www-form-urlencoded or multipart/form-data");
    }
    return fields;
  }

  private static void urlEncoded(String form, Map<String, String> fields) {
    try {
      UrlEncoded.decodeUtf8To(form, 0, form.length(), fields::put, false, false, false);
    } catch (IllegalArgumentException | IllegalStateException e) {
      throw new JamoException("the parameters are not percent-encoded UTF-8", e);
    }
  }

  private static void multipart(byte[] body, String type, Map<String, String> fields) {
    Content.Source content = Content.Source.from(ByteBuffer.wrap(body));
    try (var parts = MultiPartFormData.getParts(content, new Attributes.Mapped(), type, PARTS)) {
      for (MultiPart.Part part : parts) {
        byte[] value = BufferUtil.toArray(Content.Source.asByteBuffer(part.getContentSource()));
        fields.put(
            part.getName(), utf8(value, "the part " + quoted(String.valueOf(part.getName()))));
      }
    } catch (IOException | CompletionException | IllegalStateException e) {
      throw new JamoException("the body is not a whole multipart form", e);
    }
  }

  /** Decodes strictly, and drops a byte order mark. */
  static String utf8(byte[] bytes, String what) {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new JamoException(what + " is not valid UTF-8; convert MS949 or UTF-16 text first", e);
    }
  }

  /** Returns a field that must be one of {@code allowed}, whose first is the default. */
  static String choice(Map<String, String> fields, String name, List<String> allowed) {
    String value = fields.getOrDefault(name, "");
    if (!value.isEmpty() && !allowed.contains(value)) {
      throw new JamoException(name + ": expected one of " + allowed + ", found " + quoted(value));
    }
    return value.isEmpty() ? allowed.get(0) : value;
  }

  /** Returns the start of a value, for a message. */
  static String quoted(String value) {
    boolean brief = value.codePointCount(0, value.length()) <= QUOTED_CODE_POINTS;
    return "'"
        + (brief
            ? value
            : value.substring(0, value.offsetByCodePoints(0, QUOTED_CODE_POINTS)) + "...")
        + "'";
  }
}
