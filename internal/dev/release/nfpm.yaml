name: twentyone
arch: ${ARCH}
version: ${VERSION}
section: games
maintainer: The twentyone authors
description: Casino blackjack in the terminal, for play money
license: MIT
umask: 0o022
rpm:
  buildhost: localhost
contents:
  - {expand: true, src: "${STAGE}/twentyone", dst: /usr/bin/twentyone, file_info: {mode: 0o755}}
  - {expand: true, src: "${STAGE}/man/*.6", dst: /usr/share/man/man6/}
  - {expand: true, src: "${STAGE}/completions/twentyone.bash", dst: /usr/share/bash-completion/completions/twentyone}
  - {expand: true, src: "${STAGE}/completions/twentyone.fish", dst: /usr/share/fish/vendor_completions.d/twentyone.fish}
  - {expand: true, src: "${STAGE}/completions/_twentyone", dst: /usr/share/zsh/vendor-completions/_twentyone, packager: deb}
  - {expand: true, src: "${STAGE}/completions/_twentyone", dst: /usr/share/zsh/site-functions/_twentyone, packager: rpm}
  - {expand: true, src: "${STAGE}/LICENSE", dst: /usr/share/doc/twentyone/copyright}
  - {expand: true, src: "${STAGE}/NOTICES.txt", dst: /usr/share/doc/twentyone/NOTICES.txt}
  - {expand: true, src: "${STAGE}/README.md", dst: /usr/share/doc/twentyone/README.md}
  - {expand: true, src: "${STAGE}/docs", dst: /usr/share/doc/twentyone/docs, type: tree}
  - {expand: true, src: "${STAGE}/examples", dst: /usr/share/doc/twentyone/examples, type: tree}
