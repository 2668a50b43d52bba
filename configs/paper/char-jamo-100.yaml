extends: base.yaml
name: char-jamo-100
network:
  jamo: 100
  characters: 100
  words: 0
