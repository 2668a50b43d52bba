# A network too slow to ship, whose job is to label raw text in every scheme for korean-distilled.yaml.
extends: korean-schemes.yaml
name: korean-teacher
epochs: 24
batch_tokens: 600
data:
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 1.2}
    # KLUE is small, and its heads are all final: this teaches the encoder what such trees need.
    - {file: ud-kaist/ko_kaist-ud-train.conllu, convert: head-final, weight: 1.2}
    - {file: ud-ksl-2.15/ko_ksl-ud-train.conllu, weight: 0.6}
  sources:
    - {file: labels/news.conllu, teaches: [morphemes], weight: 1, noise: 0.5}
network:
  jamo: 96
  characters: 96
  spelled: 288
  hidden: 192
  layers: 3
  arc: 192
  label: 96
  syllable: 64
  syllable_labels: 320
  ngrams: 16384
  word_ngrams: 8192
vectors:
  - {file: vectors/stems.vec, unit: stem, limit: 60000}
  - {file: vectors/endings.vec, unit: ending}
  - {file: vectors/words.vec, unit: word, limit: 100000}
optimiser:
  rate: 0.0025
  tagging: 0.5
noise:
  dropout: 0.3
