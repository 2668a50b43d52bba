extends: base.yaml
name: jamo-100
network:
  jamo: 100
  characters: 0
  words: 0
