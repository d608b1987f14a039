//! One battle, played out volley by volley.

use crate::pc::Colour::{LightRed, Yellow};
use crate::pc::text::counted;
use crate::pc::{Pane, PauseEnd, Pc, Rect, Result, Screen};
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::rules::{Arrival, ArrivalOutcome, Game, Seat, Ships, Volley};
use crate::programs::warp::sounds::VOLLEYS;
use crate::ui;

const OPENING_MILLISECONDS: u64 = 800;
const VOLLEY_MILLISECONDS: u64 = 500;
/// The longest that a battle's animation may last. A battle with many volleys is played faster to
/// fit.
const FIGHT_MILLISECONDS: u64 = 3500;
const RESULT_MILLISECONDS: u64 = 1100;
/// If a year has more battles than this, each battle's animation is played faster.
const UNHURRIED_BATTLES: u64 = 4;

const MIDDLE_ROW: usize = 14;
/// The most ship symbols from a formation's front to its back, and to either side of its leader.
const RANKS: usize = 14;
const WINGSPAN: usize = 6;
const COMMENT_ROW: usize = 23;

/// Where and how the attacker or the defender is drawn.
struct Side {
    role: &'static str,
    owner: Option<Seat>,
    panel: Rect,
    /// The screen column of the leading ship.
    front: usize,
    /// The screen columns from one rank of ships to the rank behind it. It is negative if the
    /// formation extends to the left of its leader.
    rearwards: isize,
    mark: &'static str,
    beam: &'static str,
    ships: fn(Volley) -> Ships,
}

/// The full-screen animation of one battle.
pub struct Battle<'a> {
    pub palette: &'a Palette,
    pub game: &'a Game,
    pub arrival: &'a Arrival,
    /// This battle's number, from 1, and how many battles there are this year.
    pub number: (usize, usize),
}

/// The places of the ship symbols in a wedge formation, the leader first. Each place is a number of
/// ranks behind the leader and of rows beside it.
fn formation() -> Vec<(usize, isize)> {
    let wings = || -(WINGSPAN as isize)..=WINGSPAN as isize;
    let mut places: Vec<_> =
        (0..RANKS).flat_map(|rank| wings().map(move |row| (rank, row))).collect();
    places.retain(|&(rank, row)| row.unsigned_abs() <= rank);
    places.sort_by_key(|&(rank, row)| (rank, row.abs()));
    places
}

impl Battle<'_> {
    pub fn play(&self, pc: &mut Pc) -> Result<PauseEnd> {
        let Arrival { event, volleys, lost_in_transit } = self.arrival;
        let [attacker, defender] = self.sides().map(|side| self.game.options().name(side.owner));
        let system = self.game.options().system_name(event.system);
        let mut now = self.start();
        let toll = counted(lost_in_transit, "ship");
        let opening = match lost_in_transit {
            0 => format!("{attacker} drops out of hyperspace"),
            _ => format!("{attacker} arrives, less {toll} lost to Crazy Eddie"),
        };
        let mut frames = vec![(now, now, None, opening, OPENING_MILLISECONDS)];
        let pace = VOLLEY_MILLISECONDS.min(FIGHT_MILLISECONDS / volleys.len().max(1) as u64);
        for (index, &volley) in volleys.iter().enumerate() {
            let (gunner, name, hits) = match index % 2 {
                0 => (1, defender, now.attackers.saturating_sub(volley.attackers)),
                _ => (0, attacker, now.defenders.saturating_sub(volley.defenders)),
            };
            let comment = match hits {
                0 => format!("{name} fires, and misses"),
                _ => format!("{name} fires, and destroys {}", counted(hits, "ship")),
            };
            frames.push((now, volley, Some(gunner), comment, pace));
            now = volley;
        }
        let (victor, deed) = if event.outcome == ArrivalOutcome::Taken {
            (attacker, "takes")
        } else {
            (defender, "holds")
        };
        let result =
            format!("{victor} {deed} system {system} with {}", counted(event.left, "ship"));
        frames.push((now, now, None, result, RESULT_MILLISECONDS));

        let battles = (self.number.1 as u64).clamp(UNHURRIED_BATTLES, 3 * UNHURRIED_BATTLES);
        for (before, after, gunner, comment, time) in frames {
            self.draw(&mut pc.screen, before, after, gunner);
            pc.screen.put_centred(COMMENT_ROW, STRONG, &comment);
            if let Some(gunner) = gunner {
                pc.play(VOLLEYS[gunner]);
            }
            if pc.pause(time * UNHURRIED_BATTLES / battles)? == PauseEnd::Hurried {
                return Ok(PauseEnd::Hurried);
            }
        }
        Ok(PauseEnd::Elapsed)
    }

    fn start(&self) -> Volley {
        Volley { attackers: self.arrival.event.ships, defenders: self.arrival.event.garrison }
    }

    fn sides(&self) -> [Side; 2] {
        let event = self.arrival.event;
        [
            Side {
                role: "Attacker",
                owner: Some(event.attacker),
                panel: Rect::new(3, 2, 4, 34),
                front: 30,
                rearwards: -2,
                mark: "►",
                beam: "─ ── ─── ══════",
                ships: |volley| volley.attackers,
            },
            Side {
                role: "Defender",
                owner: event.defender,
                panel: Rect::new(3, 46, 4, 34),
                front: 51,
                rearwards: 2,
                mark: "◄",
                beam: "══════ ─── ── ─",
                ships: |volley| volley.defenders,
            },
        ]
    }

    /// Draws one frame. `gunner` is the index of the side that is firing.
    fn draw(&self, screen: &mut Screen, before: Volley, after: Volley, gunner: Option<usize>) {
        let (palette, event, (number, battles)) = (self.palette, self.arrival.event, self.number);
        let title = format!("Battle for system {}", self.game.options().system_name(event.system));
        palette.theme.page(screen, &title, &format!("Year {}", event.year));
        let places = formation();
        let largest = event.ships.max(event.garrison).max(1);
        let scale = largest.div_ceil(places.len() as Ships);
        for (index, side) in self.sides().into_iter().enumerate() {
            let (ink, ships) = (palette.owner(side.owner), (side.ships)(after));
            self.draw_tally(screen, &side, ships, largest);
            let marks = |volley| (side.ships)(volley).div_ceil(scale) as usize;
            for (mark, &(rank, row)) in places.iter().take(marks(before)).enumerate() {
                let row = MIDDLE_ROW.saturating_add_signed(row);
                let column = side.front.saturating_add_signed(side.rearwards * rank as isize);
                match mark {
                    _ if mark < marks(after) => screen.put(row, column, ink, side.mark),
                    _ if mark % 3 == 0 => screen.put(row, column, palette.ink(Yellow), "☼"),
                    _ => screen.put(row, column, palette.ink(LightRed), "*"),
                };
            }
            if gunner == Some(index) {
                self.draw_beams(screen, &side, marks(after));
            }
        }
        let place = format!("Battle {number} of {battles}");
        let legend = format!("Each mark is {}", counted(scale, "ship"));
        palette.theme.key_bar.draw(screen, &[(&place, ""), ("", &legend), ("Any key", "Hurry")]);
        let [attacker, defender] = self.sides().map(|side| side.panel);
        screen.stack(&[Rect::row(1), attacker, defender, Rect::row(COMMENT_ROW)].map(Pane::Text));
    }

    fn draw_tally(&self, screen: &mut Screen, side: &Side, ships: Ships, largest: Ships) {
        let (palette, Rect { top, left, width, .. }) = (self.palette, side.panel);
        let (ink, inner) = (palette.owner(side.owner), width - 4);
        palette.theme.panel.draw(screen, side.panel, side.role);
        screen.put(top + 1, left + 2, TEXT, &format!("{:>inner$}", counted(ships, "ship")));
        screen.put(top + 1, left + 2, ink, self.game.options().name(side.owner));
        let length = (ships as usize * inner).div_ceil(largest as usize);
        ui::gauge(screen, Rect::new(top + 2, left + 2, 1, inner), length, ink, palette.faint);
    }

    /// Draws a side's fire. A larger fleet fires along more rows.
    fn draw_beams(&self, screen: &mut Screen, side: &Side, marks: usize) {
        let reach = (marks.isqrt().saturating_sub(1)).min(WINGSPAN) as isize;
        for offset in (-reach..=reach).filter(|offset| offset % 2 == 0) {
            let column = 33_usize.saturating_add_signed(side.rearwards * offset.abs() / 2);
            let row = MIDDLE_ROW.saturating_add_signed(offset);
            screen.put(row, column, self.palette.owner(side.owner), side.beam);
        }
    }
}
