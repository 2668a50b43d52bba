package org.jamoparser.cli.download;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.MessageDigest;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** The ways in which a file's content is pinned. */
public enum Checksum {
  SHA_256("SHA-256"),
  /** What {@code git hash-object} prints. */
  GIT_BLOB("Git blob id");

  final String title;

  Checksum(String title) {
    this.title = title;
  }

  String of(byte[] content) {
    if (this == SHA_256) {
      return DigestUtils.sha256Hex(content);
    }
    MessageDigest sha1 = DigestUtils.getSha1Digest();
    sha1.update(("blob " + content.length + "\0").getBytes(US_ASCII));
    return HexFormat.of().formatHex(sha1.digest(content));
  }
}
