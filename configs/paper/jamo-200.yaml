extends: base.yaml
name: jamo-200
network:
  jamo: 200
  characters: 0
  words: 0
