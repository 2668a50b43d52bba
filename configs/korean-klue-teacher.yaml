# korean-teacher.yaml's network for the scheme klue alone, whose treebank is the smallest.
extends: korean-teacher.yaml
name: korean-klue-teacher
seed: 3
epochs: 26
batch_tokens: 400
# It cuts words into the tokens that the student reads.
segmenter: {from: runs/segmenter/model.jamo}
data:
  train: klue-dp/split/train.tsv
  dev: klue-dp/split/dev.tsv
  scheme: klue
  tokens: words
  rules: head-final
  default_scheme: klue
  schemes: []
  held_out:
    - ud-gsd-2.10/ko_gsd-ud-dev.conllu
    - ud-gsd-2.10/ko_gsd-ud-test.conllu
    - ud-ksl-2.15/ko_ksl-ud-dev.conllu
    - klue-dp/split/test.tsv
    - labels/ambiguity.conllu
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, convert: head-final, weight: 3}
    - {file: ud-gsd-2.10/ko_gsd-ud-train.conllu, convert: head-final, weight: 1.3}
  sources:
    - {file: labels/news.conllu, teaches: [morphemes], weight: 1, noise: 0.5}
