# korean-gsd.yaml's model with a segmenter that has learned spacing and sentence ends from raw text.
# At a rate of 0 the one epoch leaves the network as it is.
extends: korean-gsd.yaml
start_from: runs/korean-gsd/model.jamo
epochs: 1
data:
  held_out:
    - klue-dp/split/test.tsv
    - ud-ksl-2.15/ko_ksl-ud-dev.conllu
    - ud-ksl-2.15/ko_ksl-ud-test.conllu
    - ud-kaist/ko_kaist-ud-dev.conllu
    - labels/ambiguity.conllu
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 0.01}
    - {file: ud-ksl-2.15/ko_ksl-ud-train.conllu, weight: 0.01}
    - {file: klue-dp/split/train.tsv, weight: 0.01}
  sources:
    - {file: klue-dp/split/train.tsv, dev: klue-dp/split/dev.tsv, teaches: [morphemes], weight: 0.01}
distillation:
  teachers: []
  text: []
optimiser:
  rate: 0
  averaging: 0
segmenter:
  text:
    - {file: raw/kowiki.txt.xz, words: 7000000}
    - {file: lexicon/krdict-examples.tsv.xz, match: '\t(sentence|dialogue)\t', passes: 2}
    - {file: klue-dp/split/train.tsv, match: '^## \S+\t', passes: 8}
    - {file: raw/klue_other.txt.xz, passes: 6}
    # Its news, without its film reviews.
    - {file: raw/klue_ner.txt.xz, match: '^(?=.{30,}다\.$)', passes: 6}
    - {file: raw/gov_press_kogl1.txt.xz, passes: 3}
    # benchmarks/text_sets.py scores on the rest of this file.
    - {file: raw/chatbot.txt.xz, words: 60000, passes: 6}
    - {file: raw/3i4k.txt.xz, style: casual, passes: 2}
    - {file: raw/stylekqc.txt.xz, style: phrases}
    - {file: raw/nsmc.txt.xz, style: casual}
    - {file: raw/kocohub.txt.xz, style: casual}
