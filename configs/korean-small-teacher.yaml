# korean-morphemes.yaml's model on the treebanks alone. It is worse than korean-teacher.yaml's, but it has
# read far more text and makes other mistakes, so their mean is better than either.
extends: korean-schemes.yaml
name: korean-small-teacher
start_from: runs/morphemes/model.jamo
epochs: 10
lexicon:
vectors: []
data:
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 0.6}
    - {file: ud-kaist/ko_kaist-ud-train.conllu, convert: head-final, weight: 1.2}
  sources:
    - {file: labels/news.conllu, teaches: [morphemes], weight: 0.5, noise: 0.5}
optimiser:
  rate: 0.002
  falling: 0.8
  tagging: 0.5
