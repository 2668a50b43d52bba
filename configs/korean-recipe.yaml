# The base network with pre-trained vectors and three auxiliary treebanks.
# docs/model-card.md says where each file comes from.
extends: korean-base.yaml
name: korean-recipe
epochs: 24
data:
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 1.5}
    - {file: ud-ksl-2.15/ko_ksl-ud-train.conllu, weight: 0.6}
    - {file: klue-dp/klue-dp-v1.1_dev.tsv, weight: 0.4}
vectors:
  - {file: vectors/stems.vec, unit: stem, limit: 60000}
  - {file: vectors/endings.vec, unit: ending}
noise:
  dropout: 0.25
