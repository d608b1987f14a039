//! Score files as people type and save them.

use super::{calc, figures, home_with, rows, sample, start};
use crate::support::Home;

/// KASE.BCF with each row's nine fields laid out again by `row`.
fn kase_with(row: impl Fn(usize, Vec<String>) -> String) -> String {
    let text = Home::new().text("KASE.BCF");
    let line = |(number, line): (usize, &str)| match number {
        0..3 => format!("{line}\n"),
        _ => row(number, line.split(' ').map(String::from).collect()) + "\n",
    };
    text.lines().enumerate().map(line).collect()
}

/// `date` is given the row's number, the month's number and name, and the day.
fn kase_dated(date: impl Fn(usize, u8, &str, u8) -> String) -> String {
    kase_with(|number, mut fields| {
        let (month, name) =
            if fields[0].starts_with("NOV") { (11, "November") } else { (12, "December") };
        fields[0] = date(number, month, name, fields[0][4..].parse().unwrap());
        fields.join(" ")
    })
}

#[track_caller]
fn assert_clean_report(way: &str, bytes: impl AsRef<[u8]>) {
    let home = Home::new();
    home.write("KASE.BCF", bytes);
    let run = calc(&home, "kase");
    assert_eq!((run.status, run.stdout), (Some(0), sample("KASE.RPT")), "{way}");
}

#[test]
fn every_layout_gives_the_same_report() {
    for separator in ["\t", "    ", ",", ", ", ";", " ;\t"] {
        assert_clean_report(separator, kase_with(|_, fields| fields.join(separator)));
        let quoted =
            |_, fields: Vec<String>| format!("\"{}\"", fields.join(&format!("\"{separator}\"")));
        assert_clean_report("quoted", kase_with(quoted));
        assert_clean_report("quoted decimal commas", kase_with(quoted).replace('.', ","));
    }
    for separator in [" ", "\t", ";"] {
        let text = kase_with(|_, fields| fields.join(separator).replace('.', ","));
        assert_clean_report("decimal commas", text);
    }
    let row = |change: fn(String) -> String| kase_with(|_, fields| change(fields.join(" ")));
    for (way, text) in [
        ("lower case", row(|row| row.to_lowercase())),
        ("indented", row(|row| format!(" \t {row}  "))),
        ("empty rows", row(|row| format!("\n{row}\n,,,,\n;;;\n \t\n\"\",\"\"\n-----"))),
        ("no padding", row(|row| row.replace(" 09 ", " 9 ").replace(" 0.", " ."))),
        ("dollars", kase_with(|_, fields| format!("{} ${}", fields[..8].join(" "), fields[8]))),
        ("a title", format!("Tuesday league, 1989\n{}", row(|row| row)).replace("====", "Week")),
    ] {
        assert_clean_report(way, text);
    }
}

#[test]
fn every_spelling_of_the_dates_gives_the_same_report() {
    let spellings: [fn(u8, &str, u8) -> String; 9] = [
        |_, name, day| format!("{}-{day}", &name[..3]),
        |_, name, day| format!("{day}-{}", &name[..3]),
        |_, name, day| format!("{name}-{day:02}"),
        |month, _, day| format!("1989-{month}-{day:02}"),
        |_, name, day| format!("{}-{day:02}-1989", &name[..3]),
        |_, name, day| format!("{name} {day}, 1989"),
        |month, _, day| format!("{month}/{day}/89"),
        |month, _, day| format!("{day}/{month}/1989"),
        |month, _, day| format!("{day:02}.{month}.1989"),
    ];
    for spell in spellings {
        let text = kase_dated(|_, month, name, day| spell(month, name, day));
        assert_clean_report(&spell(11, "November", 2), text);
    }
    let mixed = kase_dated(|row, month, name, day| spellings[row % 7](month, name, day));
    assert_clean_report("mixed", mixed);
}

#[test]
fn every_encoding_and_line_end_gives_the_same_report() {
    let text = Home::new().text("KASE.BCF");
    let accented =
        text.replace("FILE", "Renée’s").replace("NOV-", "NOV–").replace(" 0.", "\u{A0}0.");
    for end in ["\n", "\r\n", "\r"] {
        let (plain, accented) = (text.replace('\n', end), accented.replace('\n', end));
        let marked = format!("\u{FEFF}{accented}");
        assert_clean_report("no last line end", plain.trim_end());
        assert_clean_report("Ctrl-Z", format!("{plain}\x1A"));
        assert_clean_report("CP437", [b"Ren\x82e ", plain.as_bytes()].concat());
        assert_clean_report("UTF-8", &accented);
        assert_clean_report("UTF-8 with a mark", &marked);
        for unit in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_clean_report("UTF-16", Vec::from_iter(marked.encode_utf16().flat_map(unit)));
        }
    }
}

#[test]
fn all_number_dates_follow_the_files_own_proof_or_say_what_was_assumed() {
    let cases = [
        ("3/4/89", "25/4/89", "APR-03-1989", None),
        ("3/4/89", "4/25/89", "MAR-04-1989", None),
        ("3/4/89", "4/4/89", "MAR-04-1989", Some("assumed month-first")),
        ("3.4.89", "4.4.89", "APR-03-1989", Some("assumed day-first")),
    ];
    for (first, second, read, notice) in cases {
        let home = home_with(&format!("{first} 100 - - - - - - -\n{second} 100 - - - - - - -\n"));
        let screen = start(&home).line("L T").line("VIEW").expect(read).screen();
        assert_eq!(screen.contains(notice.unwrap_or("assumed")), notice.is_some(), "{screen}");
    }
    let home = home_with("13/4 100 - - - - - - -\n4/13 100 - - - - - - -\n");
    start(&home).line("L T").expect("Line 5 has the month first and line 4 the day");
}

#[test]
fn a_game_among_the_comments_is_left_out_with_a_warning() {
    let home = Home::new();
    home.write("T.BCF", format!("NOV-12 league night\n\n{}", rows("NOV-12 150").repeat(4)));
    let run = calc(&home, "t");
    assert_eq!((run.status, figures(&run.stdout, "GAMES")), (Some(0), vec!["3"]));
    assert!(run.stdout.ends_with(
        "100.0\nLine 3 looks like a game, but was left out: the first 3 lines are comments.\n"
    ));
}

#[test]
fn unreadable_rows_are_named_and_every_copy_says_how_many_it_lacks() {
    let home = home_with(
        "NOX-12 158 3 5 2 09 0 0 0.75\nNOV-12 158 30 50 20 09 0 9 0.75\n\n\
         NOV-12 301 3 5 2 09 0 0 0.75\nrained off\nFEB-30 100 3 5 2 09 0 0 0.75\n",
    );
    let run = calc(&home, "t");
    assert_eq!((run.status, figures(&run.stdout, "GAMES")), (Some(1), vec!["2"]));
    let lacks = "this report lacks 3 unreadable rows";
    for warning in [
        lacks,
        "Line 4 is unreadable: \"NOX-12\" is not a date",
        "Line 7 is unreadable: pins \"301\" is over 300",
        "Line 8 is unreadable: \"rained\" is not a date",
        "Line 9: there is no FEB-30",
    ] {
        assert!(run.stdout.contains(warning), "{warning} in {}", run.stdout);
    }
    let mut pins = start(&home);
    pins.line("L T").expect("Line 7").line("DISK").line("1").line("2").line("CA");
    pins.keys("Space").expect(lacks);
    for copy in [home.text("T.BWL"), home.printed(1), home.printed(2)] {
        assert!(copy.contains(lacks));
    }
}

#[test]
fn a_row_cannot_send_codes_to_the_screen() {
    let home = home_with("NOV-12 1 1 1 1 1 0 0 1\nNOV-12 \x1B[2J 3 5 2 09 0 0 0.75\n");
    start(&home).line("L T").expect("Command> L T").expect("pins \" [2J\" is not");
}

#[test]
fn a_number_past_its_limit_is_refused_with_the_limit() {
    for (row, limit) in [
        ("NOV-12 149 70000 5 1 09 0 0 0.75", "is over 65535"),
        ("NOV-12 149 4 5 1 09 0 0 1000000000.00", "999,999,999.99"),
    ] {
        let said = calc(&home_with(row), "t").stdout.replace('\n', " ");
        assert!(said.contains(limit), "{said}");
    }
}
