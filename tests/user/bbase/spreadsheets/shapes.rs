//! Sheets as bowlers, league secretaries and scoring apps lay them out.

use super::{assert_outcome, club, import, rows};
use crate::support::{Home, project_file};

pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(project_file(&format!("tests/data/bbase/sheets/{name}"))).unwrap()
}

#[track_caller]
fn assert_club(csv: impl AsRef<[u8]>, switches: &str, expected: &str) {
    let home = Home::new();
    let run = import(&home, csv, &format!("/bowler:* {switches}"));
    assert_eq!((club(&home, "BEN").as_str(), run.status), (expected, Some(0)), "{}", run.stdout);
}

#[test]
fn a_sheet_that_could_be_misread_stops_and_names_the_cause() {
    for (name, cause) in [
        ("absent.csv", "Line 3: its games make 420, but its series is 0"),
        ("app-export.csv", "/DATES:MDY"),
        ("blind-flag.csv", "/SKIP:Blind"),
        ("numbered.csv", "/NAME:ID"),
        ("pins-total.csv", "/SCORE:Total"),
        ("standings.csv", "No column has the scores of single games"),
        ("titled.csv", "/SCORE:2+4"),
        ("zeros.csv", "Line 3: a score of 0 may stand for an absence"),
    ] {
        let csv = String::from_utf8(sample(name)).unwrap();
        assert_outcome(&csv, "", &[], 1, cause);
        assert_outcome(&csv, "", &[], 1, "Add /REVIEW");
    }
}

#[test]
fn the_suggested_switches_give_the_right_games() {
    assert_club(sample("numbered.csv"), "/name:id", "1 88 95, 2 141 152, 3 60 72");
    assert_club(sample("titled.csv"), "/score:2+4", "ANN 150 163, BOB 171 148, CY 132 190");
    let home = Home::new();
    import(&home, sample("app-export.csv"), "/dates:mdy");
    assert_eq!(rows(&home)[0], "NOV-02-2026 168 3 3 5 20 - - -");
    assert!(home.text("BEN.BFR").contains("X 9/ 72 X X 8- 9/ X 81 X9/"));
}

#[test]
fn totals_are_nobody_and_two_people_are_never_one() {
    assert_club(sample("team-total.csv"), "", "AMESANN 160 120, BELLBOB 171 135");
    assert_club(sample("player-team.csv"), "", "ANARUIZ 150 163, EVASOL 140 144, LUISMORA 171 148");
    assert_club(sample("two-wangs.csv"), "", "WANGFANG 202, WANGWEI 101");
    let home = Home::new();
    for row in ["NOV-2,Wang 伟,101", "NOV-2,Wang 薇,102", "NOV-9,Wang 伟,103"] {
        import(&home, format!("Date,Bowler,Score\n{row}"), "/bowler:*");
    }
    assert_eq!(club(&home, "BEN"), "WANGWEI 101 103, WANGWEI2 102");
    let team = "Date,Player,Score\nNOV-2,Ann,100\nNOV-2,Bob,110\nNOV-2,Owls,210";
    assert_outcome(team, "/bowler:*", &[], 1, "Line 4: it may be a total");
}

#[test]
fn footers_and_moved_cells_are_named() {
    let text = |name| String::from_utf8(sample(name)).unwrap();
    assert_outcome(&text("footer.csv"), "", &[158, 171, 142], 0, "Line 5 is not a game");
    assert_outcome(&text("moved-cell.csv"), "", &[158, 149, 171], 1, "Line 4 is left out");
}

#[test]
fn a_series_is_a_check_on_games_that_have_rows_of_their_own() {
    let nights =
        "Date,Score,Series\nNOV-2,150\n,160,310\nNOV-9,170\n,180,350\nNOV-16,136\n,190,353";
    assert_outcome(nights, "", &[], 1, "on line 7 makes 326, but its series is 353");
}

#[test]
fn games_go_in_by_their_numbers_whatever_the_order_of_the_columns() {
    assert_outcome("Game 2,Date,Game 1\n160,NOV-2,150", "", &[150, 160], 0, "2 games added");
}

#[test]
fn a_letter_that_marks_an_absence_is_a_question() {
    let csv = "Date,Score,Status\nNOV-2,150,\nNOV-9,140,A";
    assert_outcome(csv, "", &[], 1, "/SKIP:Status");
    assert_outcome(csv, "/skip:status", &[150], 0, "1 game added");
    assert_outcome(&csv.replace("150,", "150,P"), "", &[], 1, "Line 3: it is marked as an absence");
    assert_outcome("Date,Score,Squad\nNOV-2,150,A\nNOV-9,140,B", "", &[150, 140], 0, "2 games");
}

#[test]
fn many_messages_of_one_kind_cannot_hide_another() {
    let nights = "NOV-2,Ann,160\nNOV-2,Ann,18o\nNOV-2,Team Total,331\n".repeat(150);
    let said = import(&Home::new(), format!("Date,Name,Score\n{nights}NOV-9,Ann,310"), "").stdout;
    assert!(said.contains("Line 452 is left out") && said.len() < 900, "{said}");
}

#[test]
fn a_bowlers_own_log_needs_no_switch() {
    for csv in [
        "My season\n\nWeek,Date,Game 1,Game 2,Series,Avg,Running Avg,Hdcp,Notes\n\
         1,9/5/2024,150,163,313,156.5,156,53,fresh oil\n2,9/12/2024,No bowling - snow\n\
         3,9/19/2024,140,188,328,164,160,54\n4,9/26/2024,,,0,#DIV/0!,160,54\n\n\
         ,Average,145,175.5\n,High,150,188",
        "Datum;Bahn;Spiel 1;Spiel 2;Gesamt;Schnitt\n05.01.2024;7;150;163;313;156,5\n\
         12.01.2024;8;140;188;328;164\nSchnitt;;145;175,5",
        "Date,Game,Score,Series,Night Avg\n2024-01-05,1,150\n,2,163,313,156\n\
         2024-01-12,1,140\n,2,188,328,164",
        "Date,Score,,,\nJAN-5,150,,Average,160\nJAN-6,163,,High,188\nJAN-7,140,,Low,140\nJAN-8,188",
        "id,played_at,center,ball,total_score,spare_pct\n7,2024-03-01T19:05Z,Star,Red,150,75\n\
         8,2024-03-01T19:45Z,Star,Blue,163,100\n9,2024-03-08T19:05Z,Town,Red,140,60\n\
         10,2024-03-08T19:45Z,Town,Red,188,80",
        ",2024-01-05,2024-01-12\nGame 1,150,140\nGame 2,163,188\nTotal,313,328",
        "2023 season\nDate,Score\n2023-1-5,150\n2023-1-9,163\n2024 season\nDate,Score\n2024-1-5,140\n,188",
    ] {
        assert_outcome(csv, "", &[150, 163, 140, 188], 0, "4 games added");
    }
    let running = "Date,1,2,3,4,5,6,7,8,9,10\nNOV-2,20,37,46,74,92,100,120,139,148,168";
    assert_outcome(running, "", &[168], 0, "1 game added");
}

#[test]
fn a_secretarys_sheet_needs_no_switch_but_the_bowler() {
    for csv in [
        "Date,Team,Bowler,Avg,Hdcp,Gm1,Gm2,SS,HS\n2024-09-05,Owls,Ann,160,54,150,163,313,421\n\
         ,,Vacant,120,90,120,120,240,420\n,,Team,280,144,270,283,553,841\n\
         ,Hawks,Max,99,108,88,105,193,409\n2024-09-12,Hawks,Max,97,110,b87,b87,174,394",
        "Date,Ann,Max,Average,Winner\nNOV-2,150,88,119,Ann\nNOV-2,163,105,134,Ann",
        ",Ann,,,Max\nDate,G1,G2,Total,G1,G2,Total\nNOV-2,150,163,313,88,105,193",
        "Name,9/5/2024,9/19/2024,Avg\nAnn,150,163,156\nMax,88,105,96",
        "Week 1 - 9/5/2024\nBowler,Score\nAnn,150\nMax,88\n\nWeek 2 - 9/19/2024\nBowler,Score\nAnn,163\nMax,105",
        "Pos,Name,Club,1,2,Total,+/-\n1,Ann,Owls,150,163,313,-87\n2,Max,Hawks,88,105,193,-207",
        "Name,Hcp,Game 1,G1 Hcp,Game 2,G2 Hcp\nAnn,20,150,170,163,183\nMax,45,88,133,105,150",
    ] {
        assert_club(csv, "", "ANN 150 163, MAX 88 105");
    }
}

#[test]
fn scores_with_a_handicap_and_blind_scores_are_not_taken_unasked() {
    for date in ["NOV-2", ""] {
        let csv = format!(
            "Date,Type,G1,G2\nNOV-2,Scratch,150,163\n{date},With handicap,190,203\n\
             NOV-9,Scratch,180,140"
        );
        assert_outcome(&csv, "", &[], 1, "Line 3: it may be a handicap");
    }
    let leagues = "Date,League,Score\nNOV-2,Scratch,150\nNOV-9,Handicap,163";
    assert_outcome(leagues, "", &[150, 163], 0, "2 games added");
    let blind = "Date,Avg,G1,G2,G3\nNOV-2,131,120,131,142\nNOV-9,131,121,121,121";
    assert_outcome(blind, "", &[], 1, "Line 3: equal scores");
}

#[test]
fn no_bowler_is_dropped_merged_or_made_up() {
    let family = "Date,Mum,Dad,Tim\nNOV-2,99,150,25\nNOV-9,110,163,28\nNOV-16,87,171,41";
    assert_club(family, "", "DAD 150 163 171, MUM 99 110 87, TIM 25 28 41");
    let namesakes = "Date,Team,Name,Score\nNOV-2,Owls,Ann,150\nNOV-2,Cats,Ann,120";
    assert_outcome(namesakes, "/bowler:*", &[], 1, "/NAME:Name+Team");
    assert_club(namesakes, "/name:name+team", "ANNCATS 120, ANNOWLS 150");
    let members = "Date,No.,Score\nNOV-2,101,150\nNOV-2,102,120\nNOV-9,101,180\nNOV-9,102,131";
    assert_outcome(members, "", &[], 1, "/NAME:2");
    let recap = "Date,Name,G1,G2\nNOV-2,Ann,150,163\n,Opponents,290,280\nNOV-9,Ann,180,140";
    assert_club(recap, "", "ANN 150 163 180 140");
}

#[test]
fn dates_may_run_across_the_sheet() {
    let nights = "Date,9/17/2024,9/24/2024\nGame 1,150,180\nGame 2,163,140\nSeries,313,320";
    assert_outcome(nights, "", &[150, 163, 180, 140], 0, "4 games added");
    let lanes = nights.replace("Game 1", "Lane,33,41\nGame 1");
    assert_outcome(&lanes, "", &[], 1, "Line 2: it is unlike");
}

#[test]
fn a_heading_may_be_merged_over_the_numbers_of_the_games() {
    let csv =
        "Date,Bowler,Games,,Series,Average\n,,1,2\nNOV-2,Ann,150,164,314,157\n,Bob,120,132,252,126";
    assert_club(csv, "", "ANN 150 164, BOB 120 132");
}

#[test]
fn months_may_be_named_in_other_languages() {
    let home = Home::new();
    import(&home, "Date;Score\n20 août 2024;150\n3. Okt. 24;160\n2 de diciembre de 2024;170", "");
    let dates = Vec::from_iter(rows(&home).iter().map(|row| row[..11].to_string()));
    assert_eq!(dates, ["AUG-20-2024", "OCT-03-2024", "DEC-02-2024"]);
}

#[test]
fn dates_that_a_spreadsheet_has_half_converted_are_a_question() {
    let csv = "Date,Score\n2024-03-04,150\n2024-10-04,163\n17/04/2024,171";
    assert_outcome(csv, "", &[], 1, "on line 2 are out of order");
    assert_outcome(&csv.replace("10-04", "04-10"), "", &[150, 163, 171], 0, "3 games added");
}

#[test]
fn a_series_under_300_among_the_games_is_no_game() {
    let bare = "Date,Score\nNOV-2,150\nNOV-2,163\nNOV-2,313\nNOV-9,120\nNOV-9,131\nNOV-9,251";
    assert_outcome(bare, "", &[], 1, "Line 7: it may be a total");
    let labelled = "Date,Game,Score\nNOV-9,1,120\nNOV-9,2,131\nNOV-9,Series,251";
    assert_outcome(labelled, "", &[], 1, "Line 4: it may be a total");
}

#[test]
fn a_caption_or_a_foreign_average_is_no_part_of_a_club() {
    let blocks = "Bowler: Ann\nDate,Score\nNOV-2,150\n\nBowler: Bob\nDate,Score\nNOV-2,120";
    assert_club(blocks, "", "ANN 150, BOB 120");
    let german = "Datum;Name;Punkte\nNOV-2;Ann;90\nNOV-2;Bob;110\nNOV-2;Schnitt;100";
    assert_club(german, "", "ANN 90, BOB 110");
}

#[test]
fn the_column_of_a_game_is_not_dropped_for_its_odd_figures() {
    let exponents = "Date,Game 1,Game 2\nNOV-2,1.50E+02,163\nNOV-9,1.80E+02,140";
    assert_outcome(exponents, "", &[], 1, "Line 2 is left out");
    let child = "Date,Game 1,Game 2\nNOV-2,25,44\nNOV-9,28,51\nNOV-16,35,40";
    assert_outcome(child, "", &[25, 44, 28, 51, 35, 40], 0, "6 games added");
}
