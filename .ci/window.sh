# What the checks of a real window share. They source this file, and work in a scratch folder.

# Starts an X server, sets DISPLAY, and leaves the server's process number in $x_server.
start_x_server() {
    mkfifo display
    Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1024x768x24 3>display 2>/dev/null &
    x_server=$!
    DISPLAY=:$(head -1 display)
    export DISPLAY
}

# Waits until a command succeeds. Only a failing check waits long.
until_true() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "Gave up waiting for: $*"; tail -n 40 keys.txt; exit 1; }
        sleep 0.1
    done
}

# Leaves the window that has this title in $window.
find_window() { window=$(xdotool search --onlyvisible --name "$1"); }

# Whether Dosette, whose process number is in $machine, has ended.
has_ended() { ! kill -0 "$machine" 2>/dev/null; }

# The strokes that Dosette has recorded in keys.txt, but for the first $seen.
strokes() { sed -n 's/^key //p' keys.txt | tail -n +"$((seen + 1))" | paste -s -d ' '; }

has_mark() { [[ $(strokes) = *Tab ]]; }

# Waits for a Tab, which marks the end of some typing, and leaves the new strokes in $got.
read_to_mark() {
    until_true has_mark
    got=$(strokes)
    seen=$((seen + $(wc -w <<<"$got")))
}

# Waits for a Tab, and checks that these strokes came before it.
expect_strokes() {
    read_to_mark
    [[ $got = "$1 Tab" ]] || { echo "Wanted $1 Tab, but got $got"; exit 1; }
}

# has_clicks COUNT "ROW COLUMN"
has_clicks() { [[ $(grep -c "^click $2\$" keys.txt) = "$1" ]]; }

# Prints the screen until this file has the prompt in it. Keys may be lost while a window opens.
print_screen_to() {
    xdotool windowfocus "$window" key ctrl+shift+p
    sleep 0.3
    grep -qs 'C:\\>' "$1"
}
