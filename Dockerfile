FROM rust:1.95-bookworm AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock build.rs ./
COPY locales locales
COPY migrations migrations
COPY questions questions
COPY src src
# Not built, but cargo refuses a manifest whose benchmarks are missing.
COPY benches benches
RUN cargo build --release --locked --bin quizboard

FROM debian:bookworm-slim
RUN install -d -o 10001 -g 10001 /data
COPY --from=build /build/target/release/quizboard /usr/local/bin/quizboard
USER 10001:10001
# The default database is a file in the working folder.
WORKDIR /data
VOLUME /data
ENV LISTEN_ADDR=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s CMD ["quizboard", "health"]
ENTRYPOINT ["quizboard"]
