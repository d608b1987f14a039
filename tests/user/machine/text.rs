use crate::support::Home;

/// `text`, whose lines end with `\n`, in every Unicode form and with every line end.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let mut savings = Vec::new();
    for line_end in ["\r\n", "\n", "\r"] {
        for tail in ["", line_end, "\x1A"] {
            let text = text.trim_end().replace('\n', line_end) + tail;
            let marked = format!("\u{FEFF}{text}");
            savings.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            savings.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            savings.extend([marked.into_bytes(), text.into_bytes()]);
        }
    }
    savings
}

#[test]
fn a_batch_file_a_configuration_and_a_text_read_alike_however_they_were_saved() {
    let home = Home::new();
    let configs = savings("FILES=20\ndevice = ansi.sys\n");
    let batches = savings("@echo off\necho \x1B[1m“Café” – it’s open…\ntype note.txt\n");
    let notes = savings("naïve\u{A0}Łódź\nend\n");
    for ((config, batch), note) in configs.iter().zip(&batches).zip(&notes) {
        home.write("CONFIG.SYS", config);
        home.write("GO.BAT", batch);
        home.write("NOTE.TXT", note);
        let shown = home.run(&["go"]).stdout;
        assert_eq!(shown.trim(), "\"Café\" - it's open...\nnaïve Lódz\nend", "{batch:?}");
    }
}

#[test]
fn eight_bit_text_is_read_as_dos_or_as_windows_by_its_words() {
    let home = Home::new();
    home.write("DOS.TXT", b"\xC9\xCD\xCD\xBB sch\x94n, caf\x82");
    home.write("WIN.TXT", b"It\x92s \x93sch\xF6n\x94, caf\xE9");
    assert_eq!(home.run(&["type", "dos.txt"]).stdout.trim(), "╔══╗ schön, café");
    assert_eq!(home.run(&["type", "win.txt"]).stdout.trim(), "It's \"schön\", café");
}

#[test]
fn no_escape_sequence_reaches_the_users_terminal() {
    let home = Home::new();
    home.write("SLY.TXT", "a\x1B]0;title\x07b\x1B[2Jc\u{9B}2J");
    for config in ["DEVICE=ANSI.SYS", ""] {
        home.write("CONFIG.SYS", config);
        let shown = home.run(&["type", "sly.txt"]).stdout;
        assert!(
            shown.starts_with('a')
                && shown.contains("2J")
                && !shown.replace('\n', "").contains(char::is_control),
            "{shown:?}"
        );
    }
    let run = home.run(&["--script", "\x1B[2Jgone"]);
    assert!(run.stderr.contains("gone") && !run.stderr.contains('\x1B'));
}

#[test]
fn line_ends_of_every_kind_may_be_mixed_in_one_file() {
    let mixed = |lines: [&str; 5]| {
        let ends = ["\r", "\r\n", "\n", "\r\r\n", "\r"];
        lines.iter().zip(ends).map(|(line, end)| format!("{line}{end}")).collect::<String>()
    };
    let (home, words) = (Home::new(), ["one", "two", "three", "four", "five"]);
    let expected = words.join("\n") + "\n";
    home.write("A.TXT", mixed(words));
    home.write("GO.BAT", mixed(words.map(|word| &*format!("@echo {word}").leak())));
    for command in ["type a.txt", "more < a.txt", "type a.txt | more", "copy a.txt con", "go"] {
        assert!(home.run(&[command]).stdout.starts_with(&expected), "{command}");
    }
    for viewer in ["see", "ted"] {
        assert!(home.boot(&[viewer, "a.txt"]).screen().starts_with(&expected), "{viewer}");
    }
    home.run(&["print a.txt"]);
    assert_eq!(home.printed(1), expected + "\x0C");

    let game = "NOV-02 150 4 4 2 20 1 0 0.75";
    home.write(
        "S.CSV",
        mixed(["Date,Score", "NOV-01,101", "NOV-02,102", "NOV-03,103", "NOV-04,104"]),
    );
    assert!(home.run(&["bbase /import s.csv s"]).stdout.contains("4 games added"));
    home.write("M.BCF", mixed(["title", "guide", "rule", game, game]));
    home.write("M.BBW", mixed(["BBASE UNWRITTEN GAMES, VERSION 1", game, game, game, game]));
    home.boot(&["bbase m"]).expect("M.BCF has 2 games").keys("W").expect("4 games written");
    assert!(home.run(&["p m /calc"]).stdout.contains("900"));
}

#[test]
fn a_line_end_stays_whole_where_a_large_file_is_read_in_pieces() {
    let home = Home::new();
    for end in ["\r", "\r\n", "\r\r\n"] {
        for length in 65_533..=65_536 {
            let long = "x".repeat(length);
            home.write("A.TXT", format!("{long}{end}next{end}"));
            home.run(&["type a.txt > b.txt"]);
            assert!(home.bytes("B.TXT") == format!("{long}\r\nnext\r\n").as_bytes(), "{length}");
        }
    }
}
