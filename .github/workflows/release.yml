# A tag such as v1.1.0 builds every package, and attaches them to a draft of the release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  debian:
    name: Debian, Windows and the web
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 240
    defaults:
      run:
        shell: bash
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2 zstd zip dpkg-dev file
      - uses: actions/checkout@v4
      - name: Check that the tag is the program's version
        run: grep -F "project(PursuitLab VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: ~/.cache/pursuitlab
          key: toolchains-${{ hashFiles('tools/toolchain.sh', 'web/toolchain/*', 'windows/toolchain/*') }}
      - run: ./run --test
      # The other packages take in the program for the browser, so it comes first.
      - run: ./run --web-test
      - run: ./run --windows-test
      - name: Gather the packages
        run: |
          cpack --config build/CPackConfig.cmake -B build
          mkdir packages
          cp build/*.deb build/windows/packages/* packages
          (cd build && zip -qr "../packages/pursuitlab-${GITHUB_REF_NAME#v}-web.zip" web)
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: packages

  macos:
    name: macOS
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf qt eigen tomlplusplus gdal giflib libzip
      - name: Build the bundle
        run: |
          cmake --preset release -DBUILD_TESTING=OFF -DCMAKE_PREFIX_PATH="$(brew --prefix)"
          cmake --build build --target bundle
          "build/Pursuit Lab.app/Contents/MacOS/pursuitlab" solve hunt
          mkdir packages
          hdiutil create -volname "Pursuit Lab" -srcfolder "build/Pursuit Lab.app" "packages/pursuitlab-${GITHUB_REF_NAME#v}-macos.dmg"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: packages

  publish:
    name: Draft the release
    needs: [debian, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum pursuitlab* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Pursuit Lab ${GITHUB_REF_NAME#v}" \
            --notes "CHANGELOG.md says what is new." pursuitlab* SHA256SUMS
