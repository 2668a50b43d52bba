package org.jamoparser.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.Locale;
import java.util.concurrent.CompletionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Attributes;
import org.jamoparser.core.JamoException;

/** Decodes the parameters of a request into named values. */
final class FormDecoder {

  /** All in memory: a user's text never goes to a temporary file. */
  private static final MultiPartConfig PARTS =
      new MultiPartConfig.Builder().maxMemoryPartSize(-1).maxPartSize(-1).maxSize(-1).build();

  private FormDecoder() {}

  /** Reads the query, and then the body as a URL-encoded or a multipart form. */
  static Parameters read(Request request, SegmentedBuffer body) {
    Parameters fields = new Parameters();
    String query = request.getHttpURI().getQuery();
    String type = String.valueOf(request.getHeaders().get(HttpHeader.CONTENT_TYPE));
    if (query != null) {
      urlEncoded(new ByteArrayInputStream(query.getBytes(UTF_8)), fields);
    }
    if (body.size() == 0) {
      return fields;
    }
    switch (type.split(";", 2)[0].strip().toLowerCase(Locale.ROOT)) {
      case "application/x-www-form-urlencoded" -> urlEncoded(body.open(), fields);
      case "multipart/form-data" -> multipart(body, type, fields);
      default ->
          throw new HttpStatusException(
              HttpStatus.UNSUPPORTED_MEDIA_TYPE_415,
              "expected application/x-www-form-urlencoded or multipart/form-data");
    }
    return fields;
  }

  /** From bytes to bytes: Jetty's decoder makes strings, of several times the size. */
  private static void urlEncoded(InputStream form, Parameters fields) {
    try (InputStream in = Parameters.withoutByteOrderMark(form)) {
      for (int end = 0, count = 0; end >= 0; ) {
        Parameters.checkCount(++count);
        SegmentedBuffer name = new SegmentedBuffer();
        SegmentedBuffer value = new SegmentedBuffer();
        end = percentDecode(in, "=&", name);
        if (end == '=') {
          end = percentDecode(in, "&", value);
        }
        fields.put(
            Parameters.shortString(name, "a parameter's name"),
            Parameters.requireUtf8(value, "the form"));
      }
    } catch (IOException | NumberFormatException e) {
      throw new JamoException("the parameters are not percent-encoded UTF-8", e);
    }
  }

  /** Decodes up to one of the delimiters and returns it, or -1 at the end. */
  private static int percentDecode(InputStream in, String delimiters, SegmentedBuffer out)
      throws IOException {
    int c = in.read();
    for (; c >= 0 && delimiters.indexOf(c) < 0; c = in.read()) {
      if (c == '%') {
        out.write(16 * HexFormat.fromHexDigit(in.read()) + HexFormat.fromHexDigit(in.read()));
      } else {
        out.write(c == '+' ? ' ' : c);
      }
    }
    return c;
  }

  private static void multipart(SegmentedBuffer body, String type, Parameters fields) {
    Content.Source content = Content.Source.from(body.buffers());
    try (var parts = MultiPartFormData.getParts(content, new Attributes.Mapped(), type, PARTS)) {
      Parameters.checkCount(parts.size());
      for (MultiPart.Part part : parts) {
        String name = String.valueOf(part.getName());
        SegmentedBuffer value = new SegmentedBuffer();
        Parameters.withoutByteOrderMark(Content.Source.asInputStream(part.getContentSource()))
            .transferTo(value);
        fields.put(name, Parameters.requireUtf8(value, "the part " + Parameters.quoted(name)));
      }
    } catch (IOException | CompletionException | IllegalStateException e) {
      throw new JamoException("the body is not a whole multipart form", e);
    }
  }
}
