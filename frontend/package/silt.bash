# shellcheck shell=bash
# Completion for bash. Names come from the program itself, so your own packs are included.

# Offers those of the lines on stdin that begin with the word so far.
_silt_offer() {
  local line
  while IFS= read -r line; do
    [[ $line == "$word"* ]] && COMPREPLY+=("$(printf %q "$line")${1-}")
  done
}

_silt_names() {
  "$program" list "$1" 2>/dev/null | sed '1d; s/  .*//'
}

_silt_files() {
  compopt -o filenames 2>/dev/null
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(
    compgen -d -- "$word"
    compgen -f -X "!$1" -- "$word"
  )
}

_silt_value() {
  case $1 in
    --set | --dump)
      compopt -o nospace 2>/dev/null
      _silt_offer '=' < <(if [[ $1 == --set ]]; then _silt_names params; else _silt_names fields; fi)
      ;;
    --simd) _silt_offer < <(printf '%s\n' auto scalar avx2 avx512 neon) ;;
    --plugin) _silt_files '*.so' ;;
    *) [[ $2 != @(FILE*|PATH|DIR) ]] || _silt_files '*' ;;
  esac
}

_silt_operand() {
  case $1 in
    '') _silt_offer < <(sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p' <<<"$help") ;;
    play | run)
      _silt_offer < <(_silt_names scenes)
      _silt_files '*.yaml'
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -X '!*.silt' -- "$word")
      ;;
    check | test) _silt_files '*.y*ml' ;;
    explain) _silt_offer < <(_silt_names materials) ;;
    list) _silt_offer < <(sed -n 's/^WHAT is //p' <<<"$help" | sed 's/ or /,/' | tr -cs '[:lower:]' '\n') ;;
    new) if [[ $2 == new ]]; then _silt_offer <<<$'pack\nplugin'; else _silt_files ''; fi ;;
    bench) _silt_offer < <(sed -n '/^Benchmarks/,$s/^  \([^ ]*\) .*/\1/p' <<<"$help") ;;
  esac
}

_silt() {
  local program=${1/#\~/$HOME} word=$2 before=$3 command='' help value
  COMPREPLY=()
  ((COMP_CWORD < 2)) || [[ ${COMP_WORDS[1]} == -* ]] || command=${COMP_WORDS[1]}
  help=$("$program" ${command:+"$command"} --help 2>/dev/null)
  [[ $before != --+([a-z-]) ]] || value=$(sed -n "s/^  $before \([^ ]*\) .*/\1/p" <<<"$help")
  if [[ $before == = || ${COMP_WORDS[COMP_CWORD]} == = ]]; then
    _silt_files '*'
  elif [[ ${value-} ]]; then
    _silt_value "$before" "$value"
  elif [[ $word == -* ]]; then
    _silt_offer < <(sed -n 's/^  \(--[a-z-]*\) .*/\1/p' <<<"$help")
  else
    _silt_operand "$command" "$before"
  fi
  return 0
}

complete -F _silt silt
