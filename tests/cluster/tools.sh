#!/usr/bin/env bash
# Install what `make test-cluster` needs into the folder $1, from conda-forge and Debian.
set -euo pipefail
command -v micromamba >/dev/null || {
    echo "This needs micromamba: https://mamba.readthedocs.io" >&2
    exit 1
}
micromamba create --yes --quiet --prefix "$1" --channel conda-forge --override-channels \
    etcd grpcurl kubernetes-client kubernetes-server kustomize prometheus
# conda-forge's Prometheus has no promtool, so that is unpacked from Debian's package.
if ! command -v promtool >/dev/null; then
    cd "$1"
    apt-get download -qq prometheus || { apt-get update -qq && apt-get download -qq prometheus; }
    dpkg-deb --extract prometheus_*.deb debian
    cp debian/usr/bin/promtool bin/
fi
