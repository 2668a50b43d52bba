# The bundled model's three schemes, which its teachers and its later stages share; see docs/schemes.md.
extends: korean-morphemes.yaml
name: korean-schemes
data:
  scheme: gsd
  tokens: treebank
  rules: gsd
  default_scheme: ud
  schemes:
    - name: ud
      train: ud-gsd-2.10/ko_gsd-ud-train.conllu
      dev: ud-gsd-2.10/ko_gsd-ud-dev.conllu
      convert: gsd-to-ud
      rules: universal
      stranded: 0.25
    - name: klue
      train: klue-dp/split/train.tsv
      dev: klue-dp/split/dev.tsv
      tokens: words
      rules: head-final
  auxiliary: []
