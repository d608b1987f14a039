//! The switches of `P`, and the reports that `/CALC`, `/VIEW` and `/TEAM` give before PINS ends.

use super::reports::line::{self, ReportLine, wrapped};
use super::reports::pagination::{OutputMedium, on_new_page};
use super::reports::{frames, handicap, page_one, team, trend, with_later_pages};
use super::selection::team::Team;
use super::selection::{LoadedFile, row_order};
use super::session::Session;
use super::theme::THEME;
use super::viewer;
use crate::pc::{Args, ErrorLevel, Pc, Result};
use crate::ui;

const KNOWN: &str =
    "/CALC, /VIEW, /TEAM, /CSV, /MATCH:n, /FROM:date, /TO:date, /PG2, /GR, /FRAMES and /HDCP";

/// Splits a command line. Unlike [`Args::parse`], it keeps `/HDCP:220,80` and `/FROM:9/1/89` whole.
pub fn parse(tail: &str) -> Args {
    let (mut is_quoted, mut is_in_switch, mut is_in_value) = (false, false, false);
    let (mut guarded, mut characters) = (String::new(), tail.chars().peekable());
    while let Some(c) = characters.next() {
        let is_before_digit = characters.peek().is_some_and(char::is_ascii_digit);
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ',' | '/' if is_in_value && is_before_digit => {
                guarded.extend(['"', c, '"']);
                continue;
            }
            ' ' | '\t' | ',' | ';' | '/' => (is_in_switch, is_in_value) = (c == '/', false),
            ':' => is_in_value = is_in_switch,
            _ => {}
        }
        guarded.push(c);
    }
    Args::parse(&guarded)
}

/// Makes the settings that the switches ask for.
pub fn apply_switches(args: &Args, session: &mut Session) -> Result<()> {
    let limits = &mut session.limits;
    for switch in &args.switches {
        match switch.split_once(':').unwrap_or((switch, "")) {
            ("MATCH", games) if !games.is_empty() => limits.set_match(games)?,
            ("FROM", date) if !date.is_empty() => limits.period = limits.period.starting(date)?,
            ("TO", date) if !date.is_empty() => limits.period = limits.period.ending(date)?,
            ("HDCP", "") => {}
            ("HDCP", rule) => session.handicap.rule = session.handicap.rule.with(rule)?,
            _ if switch == "PG2" => session.page_two = true,
            _ if switch == "GR" => session.graph = true,
            _ if ["CALC", "VIEW", "TEAM", "CSV", "FRAMES"].contains(&switch.as_str()) => {}
            _ => return Err(format!("Invalid switch /{switch}: PINS knows {KNOWN}.").into()),
        }
    }
    if args.has("TEAM") && ["PG2", "GR", "FRAMES"].iter().any(|switch| args.has(switch)) {
        return Err("/PG2, /GR and /FRAMES are for one bowler, and cannot go with /TEAM.".into());
    } else if args.has("FRAMES") && !args.has("CALC") {
        return Err("/FRAMES needs /CALC, as in P KASE /CALC /FRAMES.".into());
    } else if args.has("CSV") && !args.has("TEAM") {
        return Err("/CSV needs /TEAM. For one bowler's games, use BBASE /EXPORT.".into());
    } else if args.has("VIEW") && !args.switches.iter().all(|it| it == "VIEW" || is_limit(it)) {
        return Err("/VIEW goes only with /MATCH, /FROM and /TO.".into());
    }
    Ok(())
}

fn is_limit(switch: &str) -> bool {
    ["MATCH:", "FROM:", "TO:"].iter().any(|name| switch.starts_with(name))
}

/// Saves the rule that `/HDCP:basis,percent` gave, if it did. Returns any warning about that.
pub fn remember_handicap(
    pc: &mut Pc,
    args: &Args,
    session: &mut Session,
) -> Result<Option<String>> {
    if args.switches.iter().any(|switch| switch.starts_with("HDCP:")) {
        session.handicap.remember(pc, session.handicap.rule)
    } else {
        Ok(session.handicap.fault.clone().filter(|_| args.has("HDCP") || args.has("TEAM")))
    }
}

/// `P NAME /CALC`: the report goes to standard output, and any warnings to the screen.
pub fn calculate(
    pc: &mut Pc,
    args: &Args,
    session: &mut Session,
    name: &str,
) -> Result<ErrorLevel> {
    let (level, mut warnings) = load(pc, session, name)?;
    let outcome = write_report(pc, args, session, &mut warnings)
        .and_then(|()| remember_handicap(pc, args, session).map(|it| warnings.extend(it)));
    warnings.iter().try_for_each(|warning| ui::alert_wrapped(pc, warning))?;
    outcome.map(|()| level)
}

/// `P NAME /VIEW`, which is what BBASE's `P` key runs.
pub fn view(pc: &mut Pc, session: &mut Session, name: &str) -> Result<ErrorLevel> {
    let (level, mut warnings) = load(pc, session, name)?;
    let (selection, medium) = (session.selection(pc)?, OutputMedium::of_screen(pc));
    warnings.extend(session.limits.describe());
    // The rows of stars under the headings are removed, so that the totals and the averages fit on
    // the viewer's first page.
    let mut lines = page_one::lines(&selection);
    lines.retain(|line| !line.is_rule());
    lines.extend(warnings.first().map(|_| ReportLine::default()));
    lines.extend(warnings.iter().flat_map(|text| wrapped(THEME.messages.warning, text, medium)));
    lines.extend(on_new_page(trend::lines(&selection, medium)));
    viewer::show(pc, lines).map(|()| level)
}

/// Loads a file into the session. Returns the error level for PINS to exit with, and the file's
/// warnings.
fn load(pc: &mut Pc, session: &mut Session, name: &str) -> Result<(ErrorLevel, Vec<String>)> {
    let loaded = session.loaded.insert(LoadedFile::read(pc, name)?);
    let mut warnings = loaded.file.warnings.clone();
    warnings.extend(row_order::proven_warning(loaded));
    Ok((if loaded.file.unreadable == 0 { ErrorLevel::OK } else { ErrorLevel::FAILED }, warnings))
}

fn write_report(
    pc: &mut Pc,
    args: &Args,
    session: &Session,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let (selection, medium) = (session.selection(pc)?, medium(pc));
    warnings.extend(session.limits.period.explain_years(&selection.loaded.file.games));
    warnings.extend(page_one::series_warning(&selection));
    let mut first = page_one::lines(&selection);
    if args.switches.iter().any(|switch| switch.starts_with("HDCP")) {
        first.extend(handicap::lines(session.handicap.rule, &selection, medium));
    }
    show(pc, medium, with_later_pages(first, session.page_two, session, &selection, medium))?;
    if args.has("FRAMES") {
        let (figures, notice) = frames::read(pc, &selection)?;
        warnings.extend(notice);
        show(pc, medium, on_new_page(frames::lines(&selection, &figures, medium)))?;
    }
    Ok(())
}

/// Runs `P PATTERN /TEAM`, which prints a table with a row for each bowler whose score file matches
/// the pattern.
pub fn team(pc: &mut Pc, args: &Args, session: &mut Session, pattern: &str) -> Result<ErrorLevel> {
    let team = Team::read(pc, pattern, &session.limits)?;
    if args.has("CSV") {
        write_csv(pc, &team::csv(&team, session.handicap.rule))?;
        team.notes.iter().try_for_each(|note| ui::alert_wrapped(pc, note))?;
    } else {
        // Output from the command line never pauses at `-- More --`, so except on a phone the table
        // is laid out in the long pages used for paper.
        let medium = if medium(pc) == OutputMedium::Phone {
            OutputMedium::Phone
        } else {
            OutputMedium::Paper
        };
        show(pc, medium, team::lines(&team, session.handicap.rule, medium))?;
    }
    if let Some(warning) = remember_handicap(pc, args, session)? {
        ui::alert_wrapped(pc, &warning)?;
    }
    Ok(if team.is_whole { ErrorLevel::OK } else { ErrorLevel::FAILED })
}

/// Writes CSV text to standard output. Redirected to a file, it is UTF-8 with a byte-order mark, so
/// that Excel shows every letter of the names.
fn write_csv(pc: &mut Pc, text: &str) -> Result<()> {
    if text.is_ascii() || pc.prints_to_screen() || pc.prints_to_paper() {
        pc.print(&text.replace('\r', ""))
    } else {
        pc.write(format!("\u{FEFF}{text}").as_bytes())
    }
}

fn show(
    pc: &mut Pc,
    medium: OutputMedium,
    lines: impl IntoIterator<Item = ReportLine>,
) -> Result<()> {
    if medium == OutputMedium::Phone { viewer::show(pc, lines) } else { line::show(pc, lines) }
}

/// Redirected output is laid out for paper, because it usually goes to a printer or a file.
fn medium(pc: &Pc) -> OutputMedium {
    if pc.prints_to_screen() { OutputMedium::of_screen(pc) } else { OutputMedium::Paper }
}
