# The Debian package. build-deb sets the variables, and gathers the files.
name: umpire
version: ${VERSION}
arch: ${ARCH}
section: education
maintainer: The Umpire authors
homepage: https://github.com/umpire-judge/umpire
license: MIT
description: |
  online judge for programming contests
  Umpire runs contestants' programs in a sandbox, and ranks them on a
  leaderboard. It offers each language whose toolchain is installed.

depends:
  - libc6 (>= ${GLIBC})
  - passwd
  - init-system-helpers
# The packages of docs/languages.md.
recommends:
  - gcc
  - libc6-dev
  - g++
  - python3
  - pypy3
  - default-jdk-headless
  - nodejs
  - rustc
  - golang-go
  - mono-mcs
  - libmono-system-numerics4.0-cil
  - fp-compiler
  - ca-certificates
suggests:
  - nats-server

# Neither /var/lib/umpire nor /etc/umpire.env is listed, so dpkg never removes them.
contents:
  - { src: umpire, dst: /usr/bin/umpire }
  - { src: umpire.service, dst: /usr/lib/systemd/system/umpire.service }
  - { src: completion.bash, dst: /usr/share/bash-completion/completions/umpire }
  - { src: completion.zsh, dst: /usr/share/zsh/vendor-completions/_umpire }
  - { src: completion.fish, dst: /usr/share/fish/vendor_completions.d/umpire.fish }
  - { src: LICENSE, dst: /usr/share/doc/umpire/copyright }
  - { src: README.md, dst: /usr/share/doc/umpire/README.md }
  - { src: docs, dst: /usr/share/doc/umpire/docs, type: tree }

scripts:
  postinstall: packaging/postinst
  preremove: packaging/prerm
  postremove: packaging/postrm
