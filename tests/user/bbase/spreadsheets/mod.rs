//! Spreadsheets in and out.

mod doubts;
mod layouts;
mod misreading;
mod review;
mod shapes;
mod updating;
mod workbooks;

use super::{FIRST, HEADER, SECOND, open, rows};
use crate::support::{Home, Run};

const MARKS: [&str; 10] = ["X", "9/", "7-", "8F", "X", "X", "9/", "72", "X", "X9/"];
const BALLS: &str = "10 9 1 7 0 8 0 10 10 9 1 7 2 10 10 9 1";
const BOXES: &str = "10,,9,1,7,0,8,F,10,,10,,9,1,7,2,10,,10,9,1";
const CLUB: &str = "Player,Date,Lane,Score\nAnn Lee,3/4/2024,5,150\nBo,25/4/2024,5,99\n\
                    ann lee,4/4/2024,6,160\n";

fn import(home: &Home, csv: impl AsRef<[u8]>, switches: &str) -> Run {
    home.write("T.CSV", csv);
    let mut run = home.run(&[&format!("bbase /import t.csv ben {switches}")]);
    run.stdout = run.stdout.replace('\n', " ");
    run
}

#[track_caller]
fn assert_imports(csv: &str, expected: &[&str]) {
    let home = Home::new();
    let run = import(&home, csv, "");
    assert_eq!(run.status, Some(0), "{csv}\n{}", run.stdout);
    assert_eq!(rows(&home), expected, "{csv}\n{}", run.stdout);
}

/// Imports into a new file, and checks the scores that went in, the error level and what was said.
#[track_caller]
fn assert_outcome(csv: &str, switches: &str, pins: &[u16], status: i32, words: &str) {
    let home = Home::new();
    let run = import(&home, csv, switches);
    let rows = if home.has("BEN.BCF") { rows(&home) } else { Vec::new() };
    let found: Vec<u16> =
        rows.iter().map(|row| row.split(' ').nth(1).unwrap().parse().unwrap()).collect();
    assert_eq!((&found[..], run.status), (pins, Some(status)), "{csv}\n{}", run.stdout);
    assert!(run.stdout.contains(words), "{words} in {}", run.stdout);
}

/// Each file in a folder, with its scores, as in `ANN 150 160, BO 99`.
fn club(home: &Home, folder: &str) -> String {
    let files = std::fs::read_dir(home.drive().join(folder)).into_iter().flatten();
    let mut names = Vec::from_iter(files.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    let describe = |name: &String| {
        let text = home.text(&format!("{folder}/{name}"));
        let pins =
            text.lines().skip(3).map(|row| row.split(' ').nth(1).unwrap().trim_start_matches('0'));
        Some(Vec::from_iter([name.strip_suffix(".BCF")?].into_iter().chain(pins)).join(" "))
    };
    Vec::from_iter(names.iter().filter_map(describe)).join(", ")
}

fn headings(count: usize, name: impl Fn(usize) -> String) -> String {
    (0..count).map(name).collect::<Vec<_>>().join(",")
}

#[test]
fn columns_are_found_by_their_headings_however_the_file_is_saved() {
    let files = [
        "date,score,strikes,cash\n1989-11-22,99,2,1.50\n",
        "\u{FEFF}Cost ($);# Strikes;Total Pins;Strike %;Date Bowled\r\n1,5;2;99;20;22.11.1989",
        "My season\n\n,\"Game date\",Game,Pins,X,Fee,Notes\n,\"Nov 22, 1989\",1,99.0,2,$1.50,\"a,\nb\"\n,,\n",
        "sep=\t\nDATE\tTOTAL\tstrike_cnt\tPaid\n32834\t99\t2\t1.5\nAverage\t99\t2\t1.5\n",
        "Year,Month,Day,Score,Strikes,Spares,Cash\n1989,Nov,22,99,2,n/a,1.5\n",
    ];
    for csv in files {
        assert_imports(csv, &["NOV-22-1989 099 - - 2 - - - 1.50"]);
    }
}

#[test]
fn frames_and_balls_in_any_layout_fill_in_the_counts() {
    let (marks, frames) = (MARKS.join(","), headings(10, |n| format!("Frame {}", n + 1)));
    for csv in [
        format!("date,frames\nNOV-22,\"{marks}\""),
        format!("date,frames\nNOV-22,{marks}"),
        format!("date,{frames},total\nNOV-22,{marks},176"),
    ] {
        assert_imports(&csv, &["NOV-22 176 3 3 5 20 0 0 -"]);
    }
    let boxes = headings(21, |n| format!("f{}_t{}", (n / 2 + 1).min(10), n % 2 + 1 + n / 20 * 2));
    let rolls = headings(21, |n| format!("Roll {}", n + 1));
    for csv in [
        format!("rolls,score,date\n{BALLS},176,NOV-22"),
        format!("date,{boxes}\nNOV-22,{BOXES}"),
        format!("date,{rolls}\nNOV-22,{}", BOXES.replace(",,", ",0,")),
        format!("date,{rolls}\nNOV-22,{}", BALLS.replace(' ', ",")),
    ] {
        assert_imports(&csv, &["NOV-22 176 3 3 5 20 - - -"]);
    }
    let scored_only = format!("date,score,{boxes}\nNOV-22,97{}", ",".repeat(21));
    assert_imports(&scored_only, &["NOV-22 097 - - - - - - -"]);
}

#[test]
fn a_row_may_be_a_whole_night_and_a_date_may_serve_the_rows_below() {
    let night = ["NOV-22 150 - - - - - - -", "NOV-22 160 - - - - - - -"];
    assert_imports("Date,Game 1,Game 2,Game 3,Total\nNOV-22,150,160,,310\nNOV-29,,,,0", &night);
    assert_imports("Date,Score\nNOV-22,150\nDate,Score\n,160", &night);
}

#[test]
fn the_report_names_the_columns_and_what_was_assumed() {
    let said = import(&Home::new(), "Date,Alley,Pins\n3/4/24,Main,150\n2/14/24,,150", "").stdout;
    for words in ["used: Date, Pins (score).", "ignored: Alley.", "with the month first"] {
        assert!(said.contains(words), "{words} in {said}");
    }
    assert_imports("Date (dd/mm/yy),Score\n3/4/24,150", &["APR-03-2024 150 - - - - - - -"]);
}

#[test]
fn nothing_is_added_twice_but_equal_games_are_two() {
    let home = Home::new();
    let csv = "date,score\nNOV-22,150\nNOV-22,150\n";
    import(&home, csv, "");
    assert!(import(&home, csv, "").stdout.contains("0 games added to BEN.BCF; 2 already there"));
    home.write("BEN.BCF", home.text("BEN.BCF").replacen(" -\n", " 0.75\n", 1));
    import(&home, format!("{csv}NOV-23,160\nNOV-22,150\n"), "");
    assert_eq!(rows(&home)[2..], ["NOV-22 150 - - - - - - -", "NOV-23 160 - - - - - - -"]);
}

#[test]
fn undated_games_get_todays_date_and_are_known_again_on_another_day() {
    let home = Home::new();
    let said = import(&home, "score\n150\n160\n150\n", "").stdout;
    assert!(said.contains("no date column, so new games have today's, DEC-16-1989"), "{said}");
    let again = |date: &str, csv: &str| {
        home.write("T.CSV", csv);
        home.run(&["--date", date, "bbase /import t ben"]);
        rows(&home).len()
    };
    assert_eq!(again("1989-12-16", "score\n150\n160\n150\n"), 3);
    assert_eq!(again("1989-12-17", "score\n150\n160\n150\n170\n"), 4);
    assert_eq!(again("1989-12-18", "score\n150\n160\n150\n170\n"), 4);
    assert_eq!(again("1989-12-19", "score\n160\n150\n"), 6);
}

#[test]
fn several_bowlers_are_listed_until_one_is_chosen() {
    let home = Home::new();
    for switch in ["", "/bowler:Cy"] {
        let run = import(&home, CLUB, switch);
        assert!(run.stdout.contains(": Ann Lee, Bo. Add:   /BOWLER:name"), "{}", run.stdout);
        assert!(run.status == Some(1) && !home.has("BEN.BCF"));
    }
    import(&home, CLUB, "/BOWLER:\"ANN LEE\"");
    for words in [&["/bowler:Ann Lee"][..], &["/bowler:Ann", "Lee"]] {
        let run = home.run(&[&["bbase", "/import", "t", "ben"], words].concat());
        assert!(run.stdout.contains("2 already there"), "{}", run.stdout);
    }
    import(&home, "Date,Al,Bo\nMAY-01,100,110", "/bowler:bo");
    let scores = ["APR-03-2024 150", "APR-04-2024 160", "MAY-01 110"];
    assert_eq!(rows(&home), scores.map(|row| format!("{row} - - - - - - -")));
}

#[test]
fn a_bad_row_is_named_by_its_line_and_the_rest_go_in() {
    let home = Home::new();
    let csv = format!(
        "date,frames,score\nNOV-1,,301\n\nNOV-2,X 78,\nsoon,,99\nNOV-3,,99,5\n\
         NOV-4,X 78,120\nNOV-5,{BALLS},175\n"
    );
    let run = import(&home, csv, "");
    for words in [
        "Line 2 is left out: pins \"301\" is over 300",
        "Line 4 is left out: frame 2 knocks down more than 10 pins",
        "Line 5 is left out: \"soon\" is not a date",
        "Line 6 is left out: it has 4 cells under 3 headings",
        "Line 7: frame 2 knocks down",
        "Line 8: the frames make 176, but the recorded score of 175 is used",
    ] {
        assert!(run.stdout.contains(words), "{words} in {}", run.stdout);
    }
    assert_eq!(run.status, Some(1));
    assert_eq!(rows(&home), ["NOV-04 120 - - - - - - -", "NOV-05 175 3 3 5 20 - - -"]);
}

#[test]
fn a_file_with_no_usable_score_changes_nothing() {
    let home = Home::new();
    for (csv, cause) in [
        ("Date,Lane,Mood\nNOV-22,5,fine", "The headings are: Date, Lane, Mood"),
        ("", "the file is empty"),
        ("Date,Score\nNOV-22,good", "no usable score"),
        ("Score,Note\n99,\"oops\n100,fine\n", "line 2 has a quote that never closes"),
        ("Date,Name,Games,Pins\nNOV-2,Ann,2,290", "A row may be several games"),
        ("Date,Total\nNOV-2,484\nNOV-9,290\nNOV-16,455", "column 2 \"Total\" has totals"),
        ("Date,Total,Average\nNOV-2,250,125", "A row may be several games"),
        ("timestamp,score\n1704484800,150", "is not a date"),
        ("Game,Frame,Score\n1,1,9\n1,2,18", "A row may be one frame"),
        ("PK\x03\x04", "cannot be read as a workbook"),
    ] {
        let run = import(&home, csv, "");
        assert!(run.stdout.contains(cause), "{}", run.stdout);
        assert!(run.status == Some(1) && !home.has("BEN.BCF"));
    }
}

#[test]
fn an_export_has_no_text_and_comes_back_without_loss() {
    let home = Home::new();
    let games = format!("{FIRST}\n{FIRST}\n{SECOND}\nFEB-03-2024 100 - - - - - - -\n");
    home.write("OLD.BCF", format!("=1+1\n@SUM(A1)\n\n{games}"));
    assert_eq!(home.run(&["bbase /export old t.csv"]).stdout, "4 games exported to T.CSV.\n");
    let csv = home.text("T.CSV");
    assert_eq!(
        csv,
        "date,pins,opens,spares,strikes,tenth,splits,converts,cash\n\
         NOV-12,99,7,2,1,9,0,0,0.75\nNOV-12,99,7,2,1,9,0,0,0.75\n\
         NOV-15,224,1,4,6,28,1,1,-1.25\n2024-02-03,100,,,,,,,\n"
    );
    import(&home, csv, "");
    assert_eq!(home.text("BEN.BCF"), format!("{HEADER}{games}"));
}

#[test]
fn a_wrong_command_line_is_explained_and_replaces_no_score_file() {
    let home = Home::new();
    for (tail, cause) in [
        ("/export kase kase.bcf", "must not replace a score file"),
        ("/export nobody t", "NOBODY.BCF: File not found"),
        ("/import t.csv", "needs two names"),
        ("/bowler:ann", "goes with /IMPORT"),
        ("/x", "Invalid switch /X"),
        ("/import t ben /dates:ymd", "Give /DATES:DMY"),
        ("/import t ben /update /add", "not both"),
        ("/undo kase", "on its own"),
    ] {
        let run = home.run(&[&format!("bbase {tail}")]);
        assert!(run.stdout.contains(cause) && run.status == Some(1), "{tail}: {}", run.stdout);
    }
    assert_eq!(home.text("KASE.BCF"), Home::new().text("KASE.BCF"));
}

#[test]
fn new_undated_games_are_not_mistaken_for_scattered_old_ones() {
    let weeks: String = (0..400)
        .map(|n| {
            format!("{}-{}-{},{}\n", 1980 + n / 48, n / 4 % 12 + 1, n % 4 + 1, 120 + n * 7 % 60)
        })
        .collect();
    // The last are three weeks in a row.
    for scores in ["151\n163\n148", "151", "151\n163", "120\n127\n134"] {
        let home = Home::new();
        import(&home, format!("Date,Score\n{weeks}"), "");
        import(&home, format!("Score\n{scores}"), "");
        assert_eq!(rows(&home).len(), 400 + scores.lines().count(), "{scores}");
        let said = home.run(&["--date", "1989-12-17", "bbase /import t ben"]).stdout;
        assert!(said.contains("0 games added"), "{said}");
    }
    let home = Home::new();
    let night = "1979-1-1,201\n1979-1-1,202\n1979-1-1,203\n";
    import(&home, format!("Date,Score\n{night}{weeks}"), "");
    let said = import(&home, "Score\n201\n202\n203\n151", "").stdout;
    assert!(said.contains("1 game added to BEN.BCF; 3 already there"), "{said}");
}

#[test]
fn a_missing_year_matches_any_year_once() {
    let home = Home::new();
    home.run(&["bbase /export kase t"]);
    let dated = home.text("T.CSV").lines().skip(1).fold(String::from("date,pins\n"), |csv, row| {
        format!("{csv}{}-1989,{}\n", &row[..6], row.split(',').nth(1).unwrap())
    });
    home.write("T.CSV", dated);
    let said = home.run(&["bbase /import t kase"]).stdout;
    assert!(said.contains("0 games added to KASE.BCF; 48 already there"), "{said}");
    import(&home, "date,score\nNOV-2,150\n1988-11-09,160", "");
    for _ in 0..2 {
        import(&home, "date,score\n1989-11-02,150\n1990-11-02,150\nNOV-9,160\n1989-11-09,160", "");
        let new = ["NOV-09-1989 160 - - - - - - -", "NOV-02-1990 150 - - - - - - -"];
        assert_eq!(rows(&home)[2..], new);
    }
}

#[test]
fn an_export_keeps_the_file_that_it_replaces() {
    let home = Home::new();
    let export = |name: &str, to: &str| {
        home.run(&[&format!("bbase /export {name} {to}")]).stdout.replace('\n', " ")
    };
    home.write("BEN.BCF", format!("{HEADER}{FIRST}\n"));
    export("ben", "season.csv");
    let bens = home.text("SEASON.CSV");
    assert!(!export("ben", "season.csv").contains("kept") && !home.has("SEASON.BAK"));
    assert!(export("kase", "season.csv").contains("is kept as SEASON.BAK."));
    assert_eq!(home.text("SEASON.BAK"), bens);

    home.write("T.CSV", CLUB);
    for (name, backup) in [("kase", "T.BAK"), ("ben", "T.BK2"), ("kase", "T.BK2")] {
        assert!(export(name, "t").contains(&format!("is kept as {backup}.")));
    }
    assert_eq!([home.text("T.BAK"), home.text("T.BK2")], [CLUB, &bens]);

    home.write("my scores.csv", CLUB);
    export("ben", "\"my scores.csv\"");
    assert_eq!([home.text("my scores.bak"), home.text("my scores.csv")], [CLUB, &bens]);
}

#[test]
fn an_export_that_can_make_no_backup_replaces_nothing() {
    let home = Home::new();
    for extension in ["CSV", "BAK", "BK2", "BK3", "BK4", "BK5", "BK6", "BK7", "BK8", "BK9"] {
        home.write(&format!("T.{extension}"), CLUB);
    }
    let run = home.run(&["bbase /export kase t"]);
    assert!(run.stdout.contains("T.CSV was not replaced") && run.status == Some(1));
    assert_eq!(home.text("T.CSV"), CLUB);
}
