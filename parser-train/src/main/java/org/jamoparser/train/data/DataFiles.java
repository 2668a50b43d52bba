package org.jamoparser.train.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jamoparser.core.JamoException;
import org.jamoparser.core.io.FileErrors;
import org.jamoparser.core.model.Model;
import org.jamoparser.core.model.ModelFile;
import org.jamoparser.internal.pipeline.BundledModel;

/** Finds the files that a config names, and keeps a hash of each. */
public final class DataFiles {
  private final List<Path> folders;
  private final Map<String, String> hashes = new LinkedHashMap<>();

  /** Names are looked for in the data folder, then the working folder, then beside the config. */
  public DataFiles(Path dataFolder, Path config) {
    folders = List.of(dataFolder, Path.of(""), config.resolveSibling(""));
  }

  public Optional<Path> search(String name) {
    boolean local = name.startsWith("./") || name.startsWith("../");
    return folders.stream()
        .skip(local ? 1 : 0)
        .map(folder -> folder.resolve(name))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** The file that a key of the config names. */
  public Path find(String key, String name) {
    Path file =
        search(name)
            .orElseThrow(
                () ->
                    new JamoException(
                        "%s: there is no file %s in the data folder (%s), the working folder or the config's; set JAMO_DATA, or see 'jamo download --help'"
                            .formatted(key, name, folders.get(0))));
    try (InputStream in = Files.newInputStream(file)) {
      hashes.put(key, DigestUtils.sha256Hex(in));
    } catch (IOException e) {
      throw FileErrors.cannot("read " + file, e);
    }
    return file;
  }

  /** The model that a key of the config names: a file, or {@code bundled}. */
  public Model model(String key, String name) {
    if (!name.equals("bundled")) {
      return ModelFile.read(find(key, name));
    }
    try (InputStream in = BundledModel.open()) {
      hashes.put(key, DigestUtils.sha256Hex(in));
    } catch (IOException e) {
      throw FileErrors.cannot("read the bundled model", e);
    }
    return BundledModel.read();
  }

  /** The SHA-256 of each file found, by its key. */
  public Map<String, String> hashes() {
    return hashes;
  }
}
