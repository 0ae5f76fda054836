# The one build that the linking, ABI, docs and examples checks share. Source it after tools.sh.
checks=$root/build/checks

# build_checks TARGET... builds those targets, or else all.
build_checks() {
    need_compiler
    configure checks -Ddebug=true -Doptimization=1 -Ddefault_library=both -Dtests=disabled -Dprefix=/opt/carc -Dlibdir=lib
    ninja -C "$checks" "$@" >&2
}

# The target that is the shared library has the version in its name.
build_libraries() {
    build_checks lib/libcarc.a
    build_checks "lib/libcarc.so.$(sed -n 's/^Version: //p' "$checks/meson-private/carc.pc")"
}
