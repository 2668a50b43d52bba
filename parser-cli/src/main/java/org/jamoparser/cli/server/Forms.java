package org.jamoparser.cli.server;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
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

/** Decodes the parameters of a request into named values. */
final class Forms {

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
      case "application/x-www-form-urlencoded" -> urlEncoded(Values.utf8(body, "the form"), fields);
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
            part.getName(),
            Values.utf8(value, "the part " + Values.quoted(String.valueOf(part.getName()))));
      }
    } catch (IOException | CompletionException | IllegalStateException e) {
      throw new JamoException("the body is not a whole multipart form", e);
    }
  }
}
