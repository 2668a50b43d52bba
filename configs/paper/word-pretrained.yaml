extends: word.yaml
name: word-pretrained
# docs/vectors.md makes the file.
vectors:
  - {file: vectors/words.vec, limit: 100000, trained: true}
