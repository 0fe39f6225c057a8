#!/usr/bin/env bash
# Fuzzes the readers or the model loader with libFuzzer, on stable Rust. It needs a C++ compiler.
# Usage: scripts/fuzz.sh readers|model [SECONDS]. An input that fails is saved in target/fuzz/.
set -euo pipefail
cd "$(dirname "$0")/.."

name=$1
host=$(rustc --print host-tuple)
coverage=(level=4 inline-8bit-counters pc-table trace-compares)
flags="--cfg fuzzing -Cdebug-assertions -Cpasses=sancov-module ${coverage[*]/#/-Cllvm-args=-sanitizer-coverage-}"
# With --target, build scripts and macros are built without those flags.
RUSTFLAGS=$flags cargo build --release --manifest-path fuzz/Cargo.toml --bin "$name" \
  --target "$host" --target-dir target/fuzz

mkdir -p "target/fuzz/inputs/$name"
if [ "$name" = readers ]; then
  cp fuzz/seeds/readers/* target/fuzz/inputs/readers
  dictionary=-dict=fuzz/readers.dict
fi
"target/fuzz/$host/release/$name" "target/fuzz/inputs/$name" -artifact_prefix=target/fuzz/ \
  -max_total_time="${2:-600}" -max_len=4096 -timeout=10 -rss_limit_mb=2048 ${dictionary:-}
