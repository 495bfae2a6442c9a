# shellcheck shell=bash
# Sourced by ./run and .ci/run, with $root set: installs environment.yml into .env/.

envs=${root:?}/.env
# conda-forge's compilers cannot link from a path with a space.
if [[ $root == *[[:space:]]* ]]; then
  envs=${XDG_CACHE_HOME:-$HOME/.cache}/wavecut/$(cksum <<<"$root" | cut -d ' ' -f 1)
fi

say() { echo "wavecut: $*" >&2; }
die() { say "$@"; exit 1; }

fetch_micromamba() {
  local url=https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-linux-64
  local answer=n
  if [[ -t 0 ]]; then
    read -rp "wavecut: no micromamba, mamba or conda found. Download micromamba from $url? [Y/n] " answer
  fi
  [[ ${answer:-y} == [yY]* ]] && mkdir -p "${1%/*}" &&
    { curl -fsSL -o "$1.part" "$url" || wget -qO "$1.part" "$url"; } 2>/dev/null &&
    chmod +x "$1.part" && mv "$1.part" "$1"
}

find_installer() {
  local own=$envs/micromamba
  type -P micromamba || type -P mamba || type -P conda || {
    [[ -x $own ]] || fetch_micromamba "$own" ||
      die "install micromamba (https://mamba.readthedocs.io), mamba or conda, then run this again"
    echo "$own"
  }
}

# packages GROUP...: environment.yml's packages of the given groups. The untagged ones are `base`.
packages() {
  awk -v groups=" $* " '
    /^dependencies:/ { listing = 1 }
    listing && $1 == "-" && index(groups, " " ($4 ~ /^\[/ ? substr($4, 2, length($4) - 2) : "base") " ") { print $2 }
  ' "$root/environment.yml"
}

has_system_gl() { compgen -G '/usr/share/glvnd/egl_vendor.d/*.json' >/dev/null; }

# install_environment NAME GROUP...: makes .env/NAME, unless it already holds these packages.
install_environment() {
  local prefix=$envs/$1 wanted installer specs
  shift
  local what size
  case $1 in
    mpi) what='Open MPI and the partitioners that need it' size='400 MB' ;;
    package) what='patchelf' size='30 MB' ;;
    python) what='Python and nanobind' size='300 MB' ;;
    python-tests) what='the tools of the Python tests' size='800 MB' && set -- python "$@" ;;
    *)
      what='the build environment' size='2 GB'
      set -- base "$@"
      has_system_gl || set -- "$@" software-gl
      ;;
  esac
  # It is installed once it has been asked for, and stays.
  if [[ $1 == mpi && -e $envs/with-parmetis ]]; then set -- mpi parmetis; fi
  wanted="$prefix"$'\n'"$(packages "$@")"
  [[ -f $prefix/.installed && $(<"$prefix/.installed") == "$wanted" ]] && return

  installer=$(find_installer) || exit 1
  say "installing $what into ${prefix#"$root"/} (once; about $size)"
  # A build folder remembers its compiler and libraries.
  rm -rf "$prefix" "$root/build/${prefix##*/}"{,-*}
  mapfile -t specs < <(packages "$@")
  "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
    "${specs[@]}" >&2 || die "$what could not be installed"
  if [[ -d $prefix/share/glvnd ]]; then
    # The environment's libEGL looks for drivers in etc/, and its Mesa registers in share/.
    mkdir -p "$prefix/etc" && ln -sfn ../share/glvnd "$prefix/etc/glvnd"
  fi
  echo "$wanted" >"$prefix/.installed"
}
