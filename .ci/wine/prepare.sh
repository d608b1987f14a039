# Sets cargo up to build for Windows and to run what it builds under Wine. .ci/windows sources it.

from_debian wine wine64 mingw-w64-x86-64-dev xvfb xdotool xclip x11-xkb-utils \
    binutils icoutils imagemagick unzip
cross_compiler

export KIT=$cache/wine MINGW=/usr/x86_64-w64-mingw32/lib
LLD=$(dirname "$(rustc --print target-libdir)")/bin/rust-lld
export LLD
# Wine spends most of a start on these, and a script needs none, so they are loaded on first use.
export DESKTOP_DLLS='user32 gdi32 shell32 comdlg32 ole32 winmm'
# Without mscoree and mshtml, Wine does not try to download Mono and Gecko.
export WINEPREFIX=$KIT/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Wine reads Linux's file names in the locale's encoding.
export LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY

# import_library NAME DLL FUNCTION... makes NAME.lib, which imports the functions from the DLL.
import_library() {
    printf '%s\n' "LIBRARY $2" EXPORTS "${@:3}" >"$KIT/lib/$1.def"
    "$LLD" -flavor link /machine:x64 "/def:$KIT/lib/$1.def" "/out:$KIT/lib/$1.lib"
}

make_libraries() {
    mkdir -p "$KIT/lib"
    for library in "$MINGW"/lib*.a; do
        name=${library##*/lib}
        ln -s "$library" "$KIT/lib/${name%.a}.lib"
    done
    import_library more-runtime vcruntime140.dll __CxxFrameHandler3 _CxxThrowException
    import_library more-ntdll ntdll.dll __chkstk
    import_library more-user32 user32.dll {GetThread,SetThread,GetWindow}DpiHostingBehavior \
        {Get,Set}DialogDpiChangeBehavior
    # The linker can put off loading a DLL only if the import library is of its own making.
    for name in $DESKTOP_DLLS; do
        rm "$KIT/lib/$name.lib"
        mapfile -t functions < <(grep -aoP '__imp_\K\w+' "$MINGW/lib$name.a" | sort -u)
        import_library "$name" "$name.dll" "${functions[@]}"
    done
    # The libc crate asks for this one, and uses nothing from it.
    import_library legacy_stdio_definitions msvcrt.dll
}

make_prefix() {
    wine wineboot --init 2>/dev/null
    # A crash must end the program, and not wait in a debugger.
    wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' \
        /v Debugger /d '' /f >/dev/null
    wineserver --wait
    # Rust takes its random numbers from a DLL that Wine 8 lacks. Ours forwards to an older call.
    random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $random ]] || "$LLD" -flavor link /machine:x64 /dll /noentry "$MINGW/crtend.o" \
        /export:ProcessPrng=advapi32.SystemFunction036 "/out:$random" "/implib:$KIT/unused.lib"
}

recipe=$({ wine --version; cat .ci/wine/prepare.sh; } | cksum)
if [[ $(cat "$KIT/recipe" 2>/dev/null) != "$recipe" ]]; then
    rm -rf "$KIT"
    make_libraries
    make_prefix
    echo "$recipe" >"$KIT/recipe"
fi

export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_LINKER=$PWD/.ci/wine/link
export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUNNER=wine
