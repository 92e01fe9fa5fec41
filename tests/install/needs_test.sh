#!/usr/bin/env bash
# scripts/install-needs, on make-believe systems whose commands only say how they were called.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"
unset SCOWL

mkdir -p bin prefix/include
cp "$root/scripts/install-needs" .
printf '%s\n' '# a comment' '' 'base has-bash bash' 'base wants-tool no-such-tool' \
  'base wants-header <no-such-header.h>' 'more wants-folder /no/such/folder' >needs.txt
ln -s "$(command -v bash)" "$(command -v env)" bin

pretend() {
  printf '#!/usr/bin/env bash\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}
needs() { ends "$1" env PATH="$work/bin" ./install-needs "${@:2}"; }

needs 1 base
has "$output" "no-such-tool (in Debian: wants-tool)"
has "$output" "<no-such-header.h> (in Debian: wants-header)"

pretend apt-get 'echo "apt-get $*"'
pretend id 'echo 1000'
needs 1 more
has "$output" "no sudo"
has "$output" "apt-get install wants-folder"

pretend sudo 'echo "sudo $*"'
needs 0 base
has "$output" "Installing with apt-get: wants-tool wants-header"$'\n'
has "$output" "sudo env LC_ALL=C DEBIAN_FRONTEND=noninteractive apt-get install"

pretend id 'echo 0'
needs 0 base more
has "$output" $'\n'"apt-get install -y -qq --no-install-recommends wants-tool wants-header wants-folder"

# Each of the two commands finds a lock held the first two times.
# shellcheck disable=SC2016 # for the make-believe command to expand
pretend apt-get 'echo >>"tries-$1"; mapfile tries <"tries-$1"
if ((${#tries[@]} <= 2)); then echo "E: Could not get lock /$1. It is held by process 7" >&2; exit 100; fi
echo "apt-get $1 ran"'
pretend sleep true
needs 0 more
same "$output" "Installing with apt-get: wants-folder
Waiting for another program to finish with apt: Could not get lock /update. It is held by process 7
apt-get update ran
Waiting for another program to finish with apt: Could not get lock /install. It is held by process 7
apt-get install ran"

pretend apt-get 'echo "E: Unable to locate package" >&2; exit 100'
needs 100 more
has "$output" "Unable to locate package"

pretend no-such-tool true
touch prefix/include/no-such-header.h
CMAKE_PREFIX_PATH=$work/prefix needs 0 base
same "$output" ""

# A folder of SCOWL takes the place of its package, and conda's environment is a prefix too.
printf '%s\n' 'words scowl /no/such/folder' >>needs.txt
mv bin/apt-get apt-get
needs 1 words
has "$output" "SCOWL=FOLDER"
SCOWL=$work needs 0 words
CONDA_PREFIX=$work/prefix needs 0 base
mv apt-get bin

pretend dpkg-query 'printf installed'
needs 0 base more
same "$output" ""
