# The small network on trees and on 16 million words of morphemes: the start of the bundled model.
# packaging/rebuild-model makes the files under labels/; docs/model-card.md says from what.
extends: korean-recipe.yaml
name: korean-morphemes
epochs: 19
batch_tokens: 800
lexicon: labels/lexicon.tsv
data:
  teaches: [tree, upos]
  held_out:
    - klue-dp/split/test.tsv
    - ud-ksl-2.15/ko_ksl-ud-dev.conllu
    - labels/ambiguity.conllu
  auxiliary:
    - {file: ud-kaist/ko_kaist-ud-train.conllu, weight: 1.5}
    - {file: ud-ksl-2.15/ko_ksl-ud-train.conllu, weight: 0.6}
    - {file: klue-dp/split/train.tsv, weight: 0.4}
  sources:
    - {file: klue-dp/split/train.tsv, dev: klue-dp/split/dev.tsv, teaches: [morphemes]}
    - {file: labels/ksl.conllu, teaches: [morphemes], weight: 0.2, mistyped: 0.2}
    - {file: labels/kaist.conllu, teaches: [morphemes], weight: 0.3}
    - {file: labels/examples.conllu, teaches: [morphemes], weight: 4, noise: 0.3, mistyped: 0.15}
    - {file: labels/news.conllu, teaches: [morphemes], weight: 1.5, noise: 0.3, mistyped: 0.05}
    - {file: labels/speech.conllu, teaches: [morphemes], weight: 1.2, noise: 0.3, mistyped: 0.2}
    - {file: labels/reviews.conllu, teaches: [morphemes], weight: 4, noise: 0.3, mistyped: 0.1}
    - {file: labels/wikipedia.conllu, teaches: [morphemes], weight: 7, noise: 0.3, mistyped: 0.03}
network:
  syllable: 96
  syllable_labels: 700
  ngrams: 49152
  word_ngrams: 24576
  tree_layers: 1
optimiser:
  tagging: 1
