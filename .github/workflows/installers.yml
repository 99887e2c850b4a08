name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The package runs on this Debian and on newer systems. The check needs to mount.
    container:
      image: debian:bookworm
      options: --privileged
    env:
      DEBIAN_FRONTEND: noninteractive
    steps:
      - run: apt-get update && apt-get install -y git python3-venv libpython3.11
      - uses: actions/checkout@v5
      - run: >-
          cat packaging/linux/build-packages.txt packaging/checks/packages.txt
          | xargs apt-get install -y --no-install-recommends
      - run: python3 packaging/build.py
      - run: python3 packaging/checks/check_deb.py dist/wordshelf_*.deb
      - run: |
          git config --global --add safe.directory '*'
          python3 packaging/checks/check_pip.py
      # An artifact loses links and permissions.
      - run: tar -C dist -czf dist/wordshelf-linux.tar.gz wordshelf
      - uses: actions/upload-artifact@v5
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
            build/screenshots/

  dictionaries:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - run: sudo apt-get update && sudo apt-get install -y hunspell-de-de hunspell-en-us
      - uses: actions/upload-artifact@v5
        with:
          name: dictionaries
          path: |
            /usr/share/hunspell/de_DE.*
            /usr/share/hunspell/en_US.*

  windows:
    needs: dictionaries
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: dictionaries
          path: build/dictionaries
      - run: choco install nsis --yes
      - run: python packaging/build.py
        env:
          DICPATH: ${{ github.workspace }}/build/dictionaries
      - name: Install silently
        shell: pwsh
        run: Start-Process (Get-Item dist/wordshelf-*-setup.exe) /S -Wait
      - run: |
          for game in buecherwurm verba nook; do
            "$LOCALAPPDATA/Programs/Wordshelf/wordshelf-console.exe" simulate "$game" --lang de --seats bot2,bot2 --seed 1
          done
      - uses: actions/upload-artifact@v5
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*-portable.zip

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/build.py
      - run: |
          for game in buecherwurm verba nook; do
            dist/Wordshelf.app/Contents/MacOS/wordshelf simulate "$game" --lang de --seats bot2,bot2 --seed 1
          done
      - uses: actions/upload-artifact@v5
        with:
          name: macos
          path: dist/*.dmg
