use super::{batch, drive, listing, said};
use crate::support::{Home, project_file};

/// DOS cut these names to 8.3. Dosette does that only to find a file to read.
const CUT_BY_DOS: [&str; 3] = ["longfilename.txt", "story.text", r"\directory1\a.txt"];
/// DOS refused these names, but they are good long names.
const LONG_NAMES: [&str; 4] = ["a.b.c", "a[1].txt", "a+b.txt", "a;b.txt"];

/// What `line` shows with `C:\GAMES` and `A:\DATA` current, as the reference table has them.
fn tried(home: &Home, line: &str) -> String {
    let lines = ["@ECHO OFF", r"CD A:\DATA", "CD GAMES", &line.replace('%', "%%")];
    home.write("GO.BAT", lines.join("\r\n"));
    home.run(&["--mount", "A=a", "GO"]).stdout
}

fn check_file(home: &Home, typed: &str, path: &str) {
    assert_eq!(tried(home, &format!("ECHO here>{typed}")), "", "{typed}");
    // Windows allows no file the name of a port.
    let path = if cfg!(windows) { path.replace("LPT4", "LPT4+") } else { path.into() };
    let stored = path.replace("C:", "c").replace("A:", "a").replace('\\', "/");
    assert_eq!(std::fs::read(home.path().join(stored)).unwrap(), b"here\r\n", "{typed}");
}

fn check_cut_name(home: &Home, typed: &str, path: &str) {
    let stored = path["C:/".len()..].replace('\\', "/");
    home.write(&stored, "old");
    assert_eq!(tried(home, &format!("MORE <{typed}")).trim(), "old", "{typed}");
    tried(home, &format!("ECHO new>{typed}"));
    assert_eq!(home.text(&stored), "old", "{typed}");
}

fn check_device(home: &Home, typed: &str, device: &str) {
    let shown = tried(home, &format!("ECHO here>{typed}"));
    let expected = match device {
        "CON" => ("here\n", ""),
        "NUL" => ("", ""),
        _ => ("", "here\n\x0C"),
    };
    assert_eq!((&*shown, &*home.printed(1)), expected, "{typed}");
    assert_eq!(listing(home, "GAMES"), "");
}

fn check_pattern(home: &Home, typed: &str, mask: &str) {
    let padded = |name: &str| {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        format!("{stem:8}{extension:3}")
    };
    let mask = padded(mask.strip_prefix(r"C:\GAMES\").unwrap());
    let mut expected = String::new();
    for name in ["MPH", "PINS.DOC", "PINS.EXE", "PNS.DOC", "W.D", "WARP.DOC", "WARP.YRS", "WET.DAT"]
    {
        home.write(&format!("GAMES/{name}"), "");
        if mask.chars().zip(padded(name).chars()).all(|(wanted, c)| wanted == '?' || wanted == c) {
            expected += &format!("{name}\n");
        }
    }
    assert_eq!(tried(home, &format!("FOR %F IN ({typed}) DO ECHO %F")), expected, "{typed}");
}

fn check_refusal(home: &Home, typed: &str, cause: &str) {
    let shown = tried(home, &format!("MORE <{typed}"));
    assert!(shown.to_lowercase().contains(cause), "{typed}: {shown}");
    assert_ne!(tried(home, &format!("ECHO here>{typed}")), "", "{typed}");
    assert_eq!(listing(home, "GAMES"), "");
}

#[test]
fn every_reference_name_leads_where_it_should() {
    let table = std::fs::read_to_string(project_file("tests/data/names.tsv")).unwrap();
    let rows: Vec<_> = table.lines().skip(2).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 34);
    for (typed, result) in rows {
        let home = drive(&[("GAMES/.keep", ""), ("DIRECTOR/.keep", "")]);
        std::fs::create_dir_all(home.path().join("a/DATA")).unwrap();
        match result.split_once(' ') {
            _ if CUT_BY_DOS.contains(&typed) => check_cut_name(&home, typed, result),
            _ if LONG_NAMES.contains(&typed) => {
                check_file(&home, typed, &format!("C:/GAMES/{typed}"))
            }
            _ if typed == "..." => check_refusal(&home, typed, "no name before the dot"),
            Some(("error:", cause)) => check_refusal(&home, typed, cause),
            Some((_, device)) => check_device(&home, typed, device),
            None if result.contains('?') => check_pattern(&home, typed, result),
            None => check_file(&home, typed, result),
        }
    }
}

#[cfg(unix)]
#[test]
fn a_stored_name_never_acts_as_an_escape_code() {
    let home = drive(&[
        ("CONFIG.SYS", "DEVICE=ANSI.SYS"),
        ("\x1B[41mA.TXT", "a"),
        ("\x1B]0;B\x07\x0C\r.TXT", "b"),
        ("\x1B[5mD/$E/.keep", ""),
    ]);
    let mut machine = super::at_prompt(&home);
    machine.line("PROMPT $P[41m$G").line("DIR /W").expect("__41MA~1 TXT");
    machine.line("FOR %F IN (*.TXT) DO ECHO %F").line("COPY *.TXT NUL").line("DIR > PRN");
    machine.type_text("CD ").keys("Tab").line(r"\$E").expect(r"C:\__5MD~1\$E[41m>");
    assert!(machine.cells().rows.concat().iter().all(|&(_, attribute)| attribute == 0x07));
    assert!(home.printed(1).contains("__41MA~1 TXT"));
    assert_eq!(home.printed(1).matches('\x0C').count(), 1);
}

#[test]
fn a_typed_name_is_never_an_escape_code_in_a_message() {
    let home = drive(&[("CONFIG.SYS", "DEVICE=ANSI.SYS")]);
    assert_eq!(said(&home, "HELP \x1B[2J"), "No help for ?[2J. HELP alone lists the names.\n");
    assert_eq!(batch(&home, "SET A=\x1B[2J\nSET"), "COMSPEC=Z:\\COMMAND.COM\nA=?[2J\n");
}
