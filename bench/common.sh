# shellcheck shell=bash
# What the two commands here share. They run from the project's root.
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# shellcheck source=testing/servers.sh
source testing/servers.sh
use_unpacked

# Copies what `mvn package` made into $scratch, so that a build meanwhile changes nothing. POSTRIDER_BUILT skips Maven.
build() {
    if [[ -z ${POSTRIDER_BUILT:-} ]]; then
        say building
        rm -rf {cli,bench}/target/lib
        mvn -B -q -Dquick -Dmaven.test.skip -pl cli,bench -am package >&2
    fi
    mkdir -p "$scratch/postrider/bin"
    cp bin/postrider "$scratch/postrider/bin"
    cp -R cli/target/lib "$scratch/postrider"
    cp -R bench/target/lib "$scratch/bench"
}

run() {
    XDG_CACHE_HOME=$scratch/cache LC_ALL=C.UTF-8 "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:+UseSerialGC \
        -Dorg.slf4j.simpleLogger.defaultLogLevel=error -cp "$scratch/bench/*" "$@"
}
