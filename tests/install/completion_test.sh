#!/usr/bin/env bash
# Tries the shell completion of the tree whose prefix is $1.
set -eo pipefail
PATH=$1/bin:$PATH
# shellcheck source=/dev/null
source "$1/share/bash-completion/completions/pursuitlab"

# The first argument is what must be offered for the last of the others.
expect() {
    COMP_WORDS=(pursuitlab "${@:2}")
    COMP_CWORD=$(($# - 1))
    _pursuitlab
    [[ ${COMPREPLY[*]} == "$1" ]] || {
        echo "For '${COMP_WORDS[*]}' it offers '${COMPREPLY[*]}', not '$1'" >&2
        exit 1
    }
}

expect check-plugin che
expect mark lab m
expect --student lab show --stu
expect '' list --stu
expect raptors solve rap
expect 'stability sweep shoot' study s
expect dog-rabbit study sweep dog
expect euler,ab2 solve bugs --scheme euler,ab2
expect one-step lab check one
expect trajectory export bugs --view tra
