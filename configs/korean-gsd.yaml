extends: korean-base.yaml
name: korean-gsd
credit: Trained on UD Korean-GSD 2.10 (McDonald et al. 2013; Chun et al. 2018).
epochs: 21
