# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs. COMMAND:PACKAGE is content with any COMMAND on the PATH.

program_packages=(g++:g++ cmake:cmake ninja:ninja-build python3:python3 librapidcheck-dev
  libboost-program-options-dev nlohmann-json3-dev libfmt-dev libarchive-dev libutf8proc-dev nettle-dev
  libyaml-cpp-dev libpugixml-dev libcmark-dev libseccomp-dev libcpp-httplib-dev libgumbo-dev libpcre2-dev
  pkg-config:pkgconf)

test_packages=(libgtest-dev libbenchmark-dev pypy3:pypy3 javac:default-jdk-headless node:nodejs
  rustc:rustc parallel:parallel groff:groff-base chromium:chromium chromedriver:chromium-driver
  python3-selenium python3-yaml)

# Only CI installs these. openssh-server enables a service, and Kotlin, Go and Mono are large: a
# test that needs one of them is skipped without it. The rest serve the other steps of .ci/run.
ci_packages=(ssh:openssh-client openssh-server kotlinc:kotlin go:golang-go mcs:mono-mcs
  clang++:clang libclang-rt-dev clang-format:clang-format clang-tidy:clang-tidy
  shellcheck:shellcheck flake8 mypy python3-tinycss2 eslint tidy:tidy git:git file:file dpkg-shlibdeps:dpkg-dev)

is_installed() {
  if [[ $1 == *:* ]]; then
    command -v "${1%%:*}" > /dev/null
  else
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2> /dev/null) == installed* ]]
  fi
}

require_packages() {
  local entry missing=() sudo=()
  for entry in "$@"; do
    is_installed "$entry" || missing+=("${entry#*:}")
  done
  ((${#missing[@]} > 0)) || return 0

  if ! command -v apt-get > /dev/null; then
    echo "This system has no apt-get. If the build fails, install its equivalents of: ${missing[*]}" >&2
    return 0
  fi
  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || sudo=(sudo)
  # One unreachable source is no reason to give up, so only the install decides.
  "${sudo[@]}" apt-get update -qq >&2 < /dev/null || true
  if ! "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
    "${missing[@]}" > /dev/null < /dev/null; then
    echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}
