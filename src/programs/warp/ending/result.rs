//! Draws the result of a war: the final galaxy, the standings and the verdict. The last two rows of
//! the screen are left for the caller's keys.

use super::{Summary, graphs};
use crate::pc::display::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::common::system_table::{self, TABLE};
use crate::programs::warp::palette::{Palette, STRONG};
use crate::programs::warp::rules::Standing;
use crate::programs::warp::widgets::chart::{self, Chart, FOOT, Label};
use crate::programs::warp::widgets::panel::{self, PANEL};
use crate::programs::warp::widgets::star_map::{MAP, StarMap};
use crate::ui::{self, Message};

const STANDINGS_LINES: usize = 3;

/// The ways to show the final galaxy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GalaxyStyle {
    Chart,
    /// The table of systems, as in 1988.
    Table,
    /// Shows the final galaxy as a narrow map beside a panel of text. A phone puts one above the
    /// other.
    Halves,
}

/// Draws the result, with any `notice`.
pub fn draw(
    screen: &mut Screen,
    palette: &Palette,
    summary: &Summary,
    look: GalaxyStyle,
    notice: Option<&Message>,
) {
    let map = StarMap::new(palette, &summary.options, &summary.system_views(), None);
    let date = format!("Year {}", summary.year);
    let free_row = match look {
        GalaxyStyle::Chart => draw_chart(screen, map, summary, &date),
        GalaxyStyle::Table => {
            draw_table(screen, palette, summary, &date);
            None
        }
        GalaxyStyle::Halves => return draw_halves(screen, &map, summary, &date, notice),
    };
    if let Some(notice) = notice {
        let row = free_row.unwrap_or(1);
        screen.fill(Rect::row(row), STRONG, ' ');
        palette.theme.message_line(screen, Rect::new(row, 2, 1, COLUMNS - 1), notice);
    }
}

/// Shows the result and the graphs until Esc, for a player who has only the summary.
pub fn show(pc: &mut Pc, palette: &Palette, summary: &Summary) -> Result<()> {
    loop {
        let look = if pc.is_narrow() { GalaxyStyle::Halves } else { GalaxyStyle::Chart };
        draw(&mut pc.screen, palette, summary, look, None);
        palette.theme.key_bar.draw(&mut pc.screen, &[("G", "Graphs"), ("Esc", "Back")]);
        match pc.read_event()?.key() {
            Some(Key::ESC) => return Ok(()),
            Some(key) if key.letter() == Some('G') => graphs::show(pc, palette, summary)?,
            _ => {}
        }
    }
}

/// Draws the final galaxy as a full-width chart, with the verdict under it. Returns the row under
/// the verdict if that is free for a message.
fn draw_chart(screen: &mut Screen, map: StarMap, summary: &Summary, date: &str) -> Option<usize> {
    let positions = chart::positions(&map);
    let map = map.on_chart(&positions);
    chart::draw_frame(screen, &map, "Game over", date);
    let mut chart = Chart::with_stars(screen, &map, |_| None);
    let mut stars = Vec::from_iter(map.stars.iter().zip(&summary.systems));
    stars.sort_by_key(|(star, _)| star.owner.is_none());
    for (star, system) in stars {
        let (ink, production) = (map.palette.owner(star.owner), system.production.to_string());
        chart.label(screen, star, &Label::of(ink, system.ships, &production, "", false));
    }
    let story = summary.story();
    ui::paragraph(screen, Rect { height: 2, ..FOOT }, STRONG, &story);
    (story.len() <= FOOT.width).then_some(FOOT.top + 1)
}

fn draw_table(screen: &mut Screen, palette: &Palette, summary: &Summary, date: &str) {
    let rule = TABLE.bottom() + 1;
    palette.theme.page(screen, "The end of the war", date);
    system_table::draw(screen, palette, (&summary.options, &summary.systems), None, "Every system");
    screen.fill(Rect::row(rule), palette.accent, '═');
    screen.put_centred(rule, palette.theme.accent, " Game over ");
    screen.put_centred(rule + 1, STRONG, &summary.verdict);
    let standings = summary.standings();
    for (index, it) in standings.iter().enumerate() {
        let left = if standings.len() <= STANDINGS_LINES {
            24
        } else {
            5 + 38 * (index / STANDINGS_LINES)
        };
        screen.put(
            rule + 2 + index % STANDINGS_LINES,
            left,
            palette.owner(it.seat),
            &standing(summary, it),
        );
    }
}

fn draw_halves(
    screen: &mut Screen,
    map: &StarMap,
    summary: &Summary,
    date: &str,
    notice: Option<&Message>,
) {
    let palette = map.palette;
    panel::draw_frame(screen, palette, "Game over", date);
    map.draw_stars(screen, &[]);
    let mut row = PANEL.top;
    let notice = notice.map(|it| palette.theme.messages.apply(it));
    for (ink, text) in [(STRONG, &*summary.story())].into_iter().chain(notice) {
        let area = panel::rows(row..row + ui::wrap(text, PANEL.width).len());
        ui::paragraph(screen, area, ink, text);
        row += area.height + 1;
    }
    let standings = summary.standings();
    for (row, it) in (row..).zip(&standings) {
        screen.put(row, PANEL.left, palette.owner(it.seat), &standing(summary, it));
    }
    let [head, foot] = [1..row, row..row + standings.len()].map(panel::rows);
    screen.stack(&[Pane::Text(head), Pane::Map(MAP), Pane::Text(foot)]);
}

/// Returns an admiral's line in the final standings: rank, name and holdings, or what became of an
/// admiral who holds nothing.
fn standing(summary: &Summary, it: &Standing) -> String {
    let place = 1 + summary.standings().iter().filter(|other| other.systems > it.systems).count();
    let systems = counted(format!("{:>2}", it.systems), "system");
    let holdings = match summary.falls.iter().find(|fall| fall.seat == it.seat) {
        _ if summary.dropped_out.contains(&it.seat) => "dropped out".into(),
        Some(fall) => {
            format!("fell to {} in year {}", summary.options.name(fall.conqueror), fall.year)
        }
        None => format!("{systems:10} {:>13}", counted(it.ships, "ship")),
    };
    format!("{place}. {:4}  {holdings}", summary.options.name(it.seat))
}
