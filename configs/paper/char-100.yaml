extends: base.yaml
name: char-100
network:
  jamo: 0
  characters: 100
  words: 0
