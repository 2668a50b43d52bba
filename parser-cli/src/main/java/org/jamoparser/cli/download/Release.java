package org.jamoparser.cli.download;

import java.util.List;

/**
 * One version of a public treebank, and where its makers keep it.
 *
 * @param name its folder under the data folder
 * @param path repository, revision and folder on the host; or a .tar.gz there that holds the files
 */
public record Release(String name, String licence, String credit, String path, List<Part> parts) {
  /** A file, and the checksum that it must have. */
  public record Part(String file, Checksum kind, String checksum) {
    Part(String file, String sha256) {
      this(file, Checksum.SHA_256, sha256);
    }
  }

  public static final List<Release> ALL =
      List.of(
          // This repository is addressed by branch, so the checksums are what pins it.
          new Release(
              "udt-v2.0",
              "CC BY-SA (release 2.1, whose trees are those of 2.0)",
              "McDonald et al. 2013",
              "ryanmcd/uni-dep-tb/master/universal_treebanks_v2.1.tar.gz",
              List.of(
                  new Part(
                      "ko-universal-train.conll",
                      "6890ce1d7a7cb781fe4c66bb513706dfe5832962055463c52f9bc3d83ed2a7bd"),
                  new Part(
                      "ko-universal-dev.conll",
                      "b806410ad06e39b09ed5b8027fb55e57c28f12b00f6ef424906b3a35bbbd4355"),
                  new Part(
                      "ko-universal-test.conll",
                      "1ebee6b53fa61a2b3910c28b94e9c02049cbf922a8f03856f764d0ef6ebd5838"))),
          new Release(
              "ud-gsd-2.10",
              "CC BY-SA 4.0",
              "McDonald et al. 2013; Chun et al. 2018",
              "UniversalDependencies/UD_Korean-GSD/r2.10",
              List.of(
                  new Part(
                      "ko_gsd-ud-train.conllu",
                      "2ed449cf0a91283c526fab93e0cb89736eb4fecaa9d0ed7b45ecf4fb14e3faa0"),
                  new Part(
                      "ko_gsd-ud-dev.conllu",
                      "e5fb7a0fef26f7172751b2791112bbc9ae560940e4f1250b6a33f25716b5bbca"),
                  new Part(
                      "ko_gsd-ud-test.conllu",
                      "875b8cf2223767c44c641c63a87fe266725c3e5ff0d7080732f7d5ba98eb4a19"))),
          new Release(
              "ud-kaist",
              "CC BY-SA 4.0",
              "Choi et al. 1994; Chun et al. 2018",
              "UniversalDependencies/UD_Korean-Kaist/r2.10",
              List.of(
                  new Part(
                      "ko_kaist-ud-train.conllu",
                      Checksum.GIT_BLOB,
                      "e0bba6202d4efb6d0796ef7d35a895df1a85903d"),
                  new Part(
                      "ko_kaist-ud-dev.conllu",
                      "f510be6e7f12afc2a4614a04c1493a73111422c426fc47f9c8a57be46b33ffc5"),
                  new Part(
                      "ko_kaist-ud-test.conllu",
                      "6c18d9c8c415f760e89bf2f90fe47b8dda3dc469de7fbda9438387e8320befab"))),
          new Release(
              "ud-ksl-2.15",
              "CC BY-SA 4.0",
              "Sung and Shin",
              "UniversalDependencies/UD_Korean-KSL/r2.15",
              List.of(
                  new Part(
                      "ko_ksl-ud-train.conllu",
                      "1fef43a04972045264d54b4fc8576d22585f7dd863e3fa0143d50348e69f3c6e"),
                  new Part(
                      "ko_ksl-ud-dev.conllu",
                      "a6be422b88211861d50d8408c9581db0f7732598dd012c807c216f2be072cfea"),
                  new Part(
                      "ko_ksl-ud-test.conllu",
                      "717b62f27bfbe8605f551bd1b9077e93e672cc7c525784bc0438e22d98dff77b"))),
          new Release(
              "klue-dp",
              "CC BY-SA 4.0",
              "Park et al. 2021",
              "KLUE-benchmark/KLUE/3efd98708a40ff49251fddde35453f8fbb11f536"
                  + "/klue_benchmark/klue-dp-v1.1",
              List.of(
                  new Part(
                      "klue-dp-v1.1_dev.tsv",
                      "eb0d8532c0234934e058db0d31f2b01f093128715d6ae51f534a448434a48f01"),
                  new Part(
                      "klue-dp-v1.1_train.tsv",
                      Checksum.GIT_BLOB,
                      "279c0b4de1e1341036b0147701d7e11ee79860e7"))));

  boolean isArchive() {
    return path.endsWith(".tar.gz");
  }
}
