#!/usr/bin/env bash
# scripts/install-needs, on make-believe systems whose commands only say how they were called.
# shellcheck source=tests/install/checks.sh
source "$(dirname "$0")/checks.sh"
cd "$work"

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
has "$output" "sudo env DEBIAN_FRONTEND=noninteractive apt-get install"

pretend id 'echo 0'
needs 0 base more
has "$output" $'\n'"apt-get install -y -qq --no-install-recommends wants-tool wants-header wants-folder"

pretend no-such-tool true
touch prefix/include/no-such-header.h
CMAKE_PREFIX_PATH=$work/prefix needs 0 base
same "$output" ""

pretend dpkg-query 'printf installed'
needs 0 base more
same "$output" ""
