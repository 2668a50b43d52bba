# Trains on an NVIDIA GPU with backend cudnn. Build it from the repository's root: see docs/backends.md.

FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN packaging/build cudnn \
    && mkdir /opt/jamo \
    && tar -xzf dist/jamo-*-full.tar.gz -C /opt/jamo --strip-components=1

FROM nvidia/cuda:13.0.2-cudnn-runtime-ubuntu24.04
COPY --from=build /opt/java/openjdk /opt/java
COPY --from=build /opt/jamo /opt/jamo
# Any user can write to /tmp, where JNA unpacks itself and the driver caches the kernels.
ENV JAVA_HOME=/opt/java HOME=/tmp LANG=C.UTF-8
WORKDIR /work
ENTRYPOINT ["/opt/jamo/jamo"]
CMD ["doctor", "--backend", "cudnn"]
