# On the CPU, with nothing to install.
extends: korean-base.yaml
backend: cpu
threads: 0 # every processor
