# The bundled model's segmenter, which korean-gsd.yaml takes from this run; see docs/text.md.
# The parser beside it is a toy, since every run needs one.
name: korean-segmenter
licence: CC BY-SA 4.0
epochs: 1
data:
  train: ud-gsd-2.10/ko_gsd-ud-train.conllu
  dev: ud-gsd-2.10/ko_gsd-ud-dev.conllu
  teaches: [tree]
  held_out:
    - klue-dp/split/dev.tsv
    - klue-dp/split/test.tsv
    - ud-ksl-2.15/ko_ksl-ud-dev.conllu
    - ud-ksl-2.15/ko_ksl-ud-test.conllu
    - ud-kaist/ko_kaist-ud-dev.conllu
    - labels/ambiguity.conllu
  # The segmenter learns from all their sentences, whatever the weight.
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 0.01}
    - {file: ud-ksl-2.15/ko_ksl-ud-train.conllu, weight: 0.01}
    - {file: klue-dp/split/train.tsv, weight: 0.01}
network: {jamo: 8, characters: 0, words: 0, spelled: 8, hidden: 8, layers: 1, decoder: biaffine, arc: 8, label: 8}
segmenter:
  text:
    - {file: raw/kowiki.txt.xz, words: 10000000}
    - {file: lexicon/krdict-examples.tsv.xz, match: '\t(sentence|dialogue)\t', passes: 3}
    - {file: klue-dp/split/train.tsv, match: '^## \S+\t', passes: 8}
    - {file: raw/klue_other.txt.xz, passes: 8}
    # Its news, without its film reviews.
    - {file: raw/klue_ner.txt.xz, match: '^(?=.{30,}다\.$)', passes: 8}
    - {file: raw/gov_press_kogl1.txt.xz, passes: 4}
    # benchmarks/text_sets.py scores on the rest of this file.
    - {file: raw/chatbot.txt.xz, words: 60000, passes: 8}
    - {file: raw/3i4k.txt.xz, style: casual, passes: 3}
    - {file: raw/stylekqc.txt.xz, style: phrases, passes: 2}
    - {file: raw/nsmc.txt.xz, style: casual, passes: 2}
    - {file: raw/kocohub.txt.xz, style: casual, passes: 2}
