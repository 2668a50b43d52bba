# Serves the bundled model on the CPU. Build it from the repository's root: see docs/backends.md.

FROM maven:3.10-eclipse-temurin-25 AS build
WORKDIR /src
COPY . .
RUN packaging/build cpu \
    && mkdir /opt/jamo \
    && tar -xzf dist/jamo-*-inference.tar.gz -C /opt/jamo --strip-components=1 \
    && jlink --strip-debug --no-header-files --no-man-pages --output /opt/runtime --add-modules \
        java.base,java.logging,java.naming,java.net.http,java.xml,jdk.charsets,jdk.incubator.vector,jdk.management,jdk.zipfs

FROM debian:bookworm-slim
COPY --from=build /opt/runtime /opt/java
COPY --from=build /opt/jamo /opt/jamo
ENV JAVA_HOME=/opt/java LANG=C.UTF-8
USER 65534:65534
EXPOSE 8080
ENTRYPOINT ["/opt/jamo/jamo"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
