# On DL4J, on the CPU. See docs/backends.md.
extends: korean-base.yaml
backend: dl4j-cpu
threads: 1 # ND4J's small operations are slower on more
