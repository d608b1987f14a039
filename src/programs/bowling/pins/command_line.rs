//! The switches of `P`, and the reports that `/CALC` and `/TEAM` write before PINS ends.

use super::reports::line::show;
use super::reports::pagination::{Medium, on_new_page};
use super::reports::team::Team;
use super::reports::{frames, handicap, page_one, with_later_pages};
use super::selection::{LoadedFile, row_order};
use super::session::Session;
use crate::pc::{Args, ErrorLevel, Pc, Result};
use crate::ui;

const KNOWN: &str = "/CALC, /TEAM, /MATCH:n, /FROM:date, /TO:date, /PG2, /GR, /FRAMES and /HDCP";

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
            _ if ["CALC", "TEAM", "FRAMES"].contains(&switch.as_str()) => {}
            _ => return Err(format!("Invalid switch /{switch}: PINS knows {KNOWN}.").into()),
        }
    }
    if args.has("TEAM") && ["PG2", "GR", "FRAMES"].iter().any(|switch| args.has(switch)) {
        return Err("/PG2, /GR and /FRAMES are for one bowler, and cannot go with /TEAM.".into());
    } else if args.has("FRAMES") && !args.has("CALC") {
        return Err("/FRAMES needs /CALC, as in P KASE /CALC /FRAMES.".into());
    }
    Ok(())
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
    let loaded = LoadedFile::read(pc, name)?;
    let is_whole = loaded.file.unreadable == 0;
    let mut warnings = loaded.file.warnings.clone();
    warnings.extend(row_order::proven_warning(&loaded));
    session.loaded = Some(loaded);
    let outcome = write_report(pc, args, session, &mut warnings)
        .and_then(|()| remember_handicap(pc, args, session).map(|it| warnings.extend(it)));
    warnings.iter().try_for_each(|warning| ui::alert_wrapped(pc, warning))?;
    outcome.map(|()| if is_whole { ErrorLevel::OK } else { ErrorLevel::FAILED })
}

fn write_report(
    pc: &mut Pc,
    args: &Args,
    session: &Session,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let selection = session.selection(pc)?;
    warnings.extend(session.limits.period.explain_years(&selection.loaded.file.games));
    warnings.extend(page_one::series_warning(&selection));
    let mut first = page_one::lines(&selection);
    if args.switches.iter().any(|switch| switch.starts_with("HDCP")) {
        first.extend(handicap::lines(session.handicap.rule, &selection));
    }
    show(pc, with_later_pages(first, session.page_two, session, &selection, medium(pc)))?;
    if args.has("FRAMES") {
        let (lines, notice) = frames::read(pc, &selection)?;
        warnings.extend(notice);
        show(pc, on_new_page(lines))?;
    }
    Ok(())
}

/// `P PATTERN /TEAM`.
pub fn team(pc: &mut Pc, args: &Args, session: &mut Session, pattern: &str) -> Result<ErrorLevel> {
    let team = Team::read(pc, pattern, &session.limits)?;
    // This output never pauses at `-- More --`, so it has the long pages of a printed report.
    show(pc, team.lines(session.handicap.rule, Medium::Paper))?;
    if let Some(warning) = remember_handicap(pc, args, session)? {
        ui::alert_wrapped(pc, &warning)?;
    }
    Ok(if team.is_whole { ErrorLevel::OK } else { ErrorLevel::FAILED })
}

/// Redirected output is laid out for paper, because it usually goes to a printer or a file.
fn medium(pc: &Pc) -> Medium {
    if pc.prints_to_screen() { Medium::Screen } else { Medium::Paper }
}
