# Our own recipe on the paper's data. It uses no GSD file: GSD holds the same sentences.
extends: ../korean-recipe.yaml
name: udt-recipe
licence: CC BY-NC-SA 3.0
credit: Trained on the Universal Dependency Treebank 2.0 (McDonald et al. 2013).
epochs: 20
data:
  train: udt-v2.0/ko-universal-train.conll
  dev: udt-v2.0/ko-universal-dev.conll
  metric: conllx
