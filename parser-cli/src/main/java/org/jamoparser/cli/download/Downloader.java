package org.jamoparser.cli.download;

import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jamoparser.cli.download.Release.Part;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.AtomicFile;
import org.jamoparser.core.io.FileErrors;

/** Puts a release's files into a folder. Each is verified before it appears; none is replaced. */
public final class Downloader {
  private static final int TIMEOUT_MILLIS = 60_000;
  private static final int MAX_FILE_MB = 128;
  private static final String FOLDER_IN_ARCHIVE = "std/ko/";

  private final Release release;
  private final String address;
  private final Path folder;

  /** {@code host} is an HTTP or HTTPS address, to which the release's path is added. */
  public Downloader(Release release, String host, Path data) {
    this.release = release;
    this.address = host + (host.endsWith("/") ? "" : "/") + release.path();
    this.folder = data.resolve(release.name());
  }

  /** Fetches the files that are missing, and returns the paths of all. */
  public List<Path> fetch() throws IOException {
    List<Part> missing = new ArrayList<>();
    for (Part part : release.parts()) {
      Path file = folder.resolve(part.file());
      if (Files.exists(file)) {
        verify(part, Files.readAllBytes(file), file.toString(), "move it away to fetch it again");
      } else {
        missing.add(part);
      }
    }
    if (!release.isArchive()) {
      for (Part part : missing) {
        String url = address + "/" + part.file();
        get(url, (in, length) -> save(part, read(in, length), url));
      }
    } else if (!missing.isEmpty()) {
      get(address, (in, length) -> unpack(in, missing));
    }
    return release.parts().stream().map(part -> folder.resolve(part.file())).toList();
  }

  /** Takes a body and the length that the server announced, or -1. */
  private interface Receiver {
    void receive(InputStream in, long length) throws IOException;
  }

  private static void get(String url, Receiver receiver) {
    System.err.println("fetching " + url);
    try {
      var connection = (HttpURLConnection) URI.create(url).toURL().openConnection();
      connection.setConnectTimeout(TIMEOUT_MILLIS);
      connection.setReadTimeout(TIMEOUT_MILLIS);
      try {
        if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
          throw new IOException("the server answered HTTP " + connection.getResponseCode());
        }
        receiver.receive(connection.getInputStream(), connection.getContentLengthLong());
      } finally {
        connection.disconnect();
      }
    } catch (UnknownHostException e) {
      throw new JamoException("cannot fetch " + url + ": the host's name was not found", e);
    } catch (IOException e) {
      throw FileErrors.cannot("fetch " + url, e);
    }
  }

  private void unpack(InputStream in, List<Part> missing) throws IOException {
    try (var archive = new TarArchiveInputStream(new GZIPInputStream(in))) {
      while (!missing.isEmpty()) {
        var entry = archive.getNextEntry();
        if (entry == null) {
          throw new IOException("the archive has no " + FOLDER_IN_ARCHIVE + missing.get(0).file());
        }
        for (Part part : List.copyOf(missing)) {
          if (entry.getName().endsWith(FOLDER_IN_ARCHIVE + part.file())) {
            save(part, read(archive, entry.getSize()), part.file() + " in " + address);
            missing.remove(part);
          }
        }
      }
    }
  }

  private static byte[] read(InputStream in, long length) throws IOException {
    byte[] content = in.readNBytes(MAX_FILE_MB << 20);
    if (in.read() >= 0) {
      throw new IOException("the file is over the limit of " + MAX_FILE_MB + " MB");
    }
    if (content.length < length) {
      throw new IOException("it ended after " + content.length + " of " + length + " bytes");
    }
    return content;
  }

  private void save(Part part, byte[] content, String source) {
    verify(part, content, source, "it was not saved");
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw FileErrors.cannot("make the folder " + folder, e);
    }
    AtomicFile.write(folder.resolve(part.file()), out -> out.write(content));
  }

  private static void verify(Part part, byte[] content, String source, String outcome) {
    String actual = part.kind().of(content);
    if (!actual.equals(part.checksum())) {
      throw new JamoException(
          "%s has %s %s, expected %s; %s"
              .formatted(source, part.kind().title, actual, part.checksum(), outcome));
    }
  }
}
