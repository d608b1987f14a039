//! The main menu.

use crate::pc::display::screen::COLUMNS;
use crate::pc::text::counted;
use crate::pc::{Key, Pane, Pc, Rect, Result, Screen};
use crate::programs::warp::campaign::CurrentScreen;
use crate::programs::warp::common::{boss, dialog};
use crate::programs::warp::files::saved_game;
use crate::programs::warp::palette::{Palette, STRONG, TEXT};
use crate::programs::warp::reports;
use crate::programs::warp::rules::{Game, LONGEST_GAME, PersonOrRival, Seat};
use crate::programs::warp::session::{AfterGame, Session};
use crate::ui::{Message, QuestionArea};

/// Each choice's key and label, in groups: playing, adjusting and leaving.
const CHOICES: [&[(&str, &str)]; 3] = [
    &[("1", "Command entry")],
    &[
        ("2", "Print maps"),
        ("3", "Change the number of years"),
        ("4", "A player drops out"),
        ("5", "Color on or off"),
    ],
    &[
        ("6", "Restart with the same options"),
        ("7", "Restart with new options"),
        ("8", "End the game"),
        ("9", "Save the game +"),
        ("Q", "Leave, and go on later +"),
    ],
];

const MENU: Rect = Rect::new(3, 3, 15, 39);
const PLAYERS: Rect = Rect::new(3, 44, 8, 35);
const GALAXY: Rect = Rect::new(11, 44, 7, 35);
const EXTRAS: Rect = Rect::new(19, 3, 2, 76);
const QUESTION: Rect = Rect::new(22, 3, 1, 76);
const NOTICE: Rect = Rect::new(24, 3, 1, 76);

/// Runs the menu. Gives `None` if the players go on with this game, or end it.
pub fn choose(pc: &mut Pc, session: &mut Session) -> Result<Option<AfterGame>> {
    let mut notice = None;
    while session.campaign.stage == CurrentScreen::Menu && session.campaign.game.ending().is_none()
    {
        let palette = session.palette();
        let form = QuestionArea { theme: &palette.theme, question: QUESTION, complaint: NOTICE };
        draw(&mut pc.screen, session);
        if let Some(notice) = session.warning.take().or(notice.take()) {
            palette.theme.message_line(&mut pc.screen, NOTICE, &notice);
        }
        let choice = loop {
            let key = pc.read_key()?.with_alternate_keys();
            if key == Key::F6 {
                pc.full_screen(|pc| boss::show(pc, palette))?;
            } else if key == Key::ESC && session.campaign.features.war_room {
                break '1';
            } else if let Some(choice @ ('1'..='9' | 'Q')) = key.letter() {
                break choice;
            }
        };
        pc.screen.fill(NOTICE, TEXT, ' ');
        let campaign = &mut session.campaign;
        match choice {
            '1' => campaign.stage = CurrentScreen::Orders,
            '2' => notice = Some(dialog::print(pc, "the maps", &reports::maps(&campaign.game))?),
            '3' => notice = change_years(pc, form, &mut campaign.game)?,
            '4' => notice = drop_out(pc, form, session)?,
            '5' if !session.adapter_has_colour => {
                notice = Some(Message::fault("The monochrome adapter has no colors."));
            }
            '5' => campaign.features.colour ^= true,
            '6' if confirm(pc, form, "Give up this game, and restart with the same options")? => {
                return Ok(Some(AfterGame::SameOptions));
            }
            '7' if confirm(pc, form, "Give up this game, and restart with new options")? => {
                return Ok(Some(AfterGame::NewOptions));
            }
            '8' if confirm(pc, form, "End the game for everyone")? => campaign.game.call_off(),
            '9' => notice = save(pc, form, session)?,
            'Q' if may_leave(pc, form, session)? => return Ok(Some(AfterGame::Leave)),
            _ => {}
        }
        session.store(pc)?;
    }
    Ok(None)
}

fn confirm(pc: &mut Pc, form: QuestionArea, question: &str) -> Result<bool> {
    form.theme.key_bar.draw(&mut pc.screen, &dialog::YES_OR_NO);
    form.confirm(pc, question)
}

/// Stores the war so that it can be resumed. If that fails, the players are asked before it is
/// lost.
fn may_leave(pc: &mut Pc, form: QuestionArea, session: &mut Session) -> Result<bool> {
    let resume_at = if session.campaign.features.war_room {
        CurrentScreen::Orders
    } else {
        CurrentScreen::Menu
    };
    session.go_to(pc, resume_at)?;
    if !session.is_unstored() {
        return Ok(true);
    }
    session.campaign.stage = CurrentScreen::Menu;
    confirm(pc, form, "This war cannot be kept unless you save it with 9. Leave anyway")
}

fn change_years(pc: &mut Pc, form: QuestionArea, game: &mut Game) -> Result<Option<Message>> {
    let now = game.year();
    let question = format!("How many years in all ({now}-{LONGEST_GAME}, or Enter for random)?");
    let answer =
        form.ask(pc, &question, QuestionArea::SHORT, |answer| dialog::last_year(answer, now))?;
    Ok(answer.map(|last| {
        game.change_length(last);
        Message::Done(last.map_or("The length of the game is now a secret.".into(), |last| {
            format!("The game now ends after year {last}.")
        }))
    }))
}

fn drop_out(pc: &mut Pc, form: QuestionArea, session: &mut Session) -> Result<Option<Message>> {
    let game = &session.campaign.game;
    let seats = game.options().admirals.len();
    let read = |answer: &str| match Seat(dialog::number(answer, 1..=seats)? - 1) {
        seat if game.has_dropped_out(seat) => Err("That player has already dropped out.".into()),
        seat => Ok(seat),
    };
    let question = format!("Which player drops out (1-{seats})?");
    let Some(seat) = form.ask(pc, &question, QuestionArea::SHORT, read)? else {
        return Ok(None);
    };
    let name = game.options().name(seat).to_string();
    if !confirm(pc, form, &format!("{name} will lose every fleet and system. Drop out"))? {
        return Ok(None);
    }
    if game.turn() == Some(seat) {
        session.campaign.forget_turn();
    }
    session.campaign.game.drop_out(seat);
    Ok(Some(Message::Done(format!("{name} has dropped out. The space monsters eat well tonight."))))
}

/// Asks for a file name and saves the game. It asks again until a save succeeds or the player
/// presses Esc.
fn save(pc: &mut Pc, form: QuestionArea, session: &mut Session) -> Result<Option<Message>> {
    // In the war room a default file name is offered, so that a player can save with the mouse
    // alone.
    let usual = saved_game::usual_place(pc, session.last_saved.as_ref())
        .filter(|_| session.campaign.features.war_room);
    let question = usual.as_ref().map_or("Save under what name?".into(), |path| {
        format!("Save under what name (Enter for {})?", path.full_name())
    });
    let named = |answer: &str| match (answer, &usual) {
        ("", Some(path)) => Ok(path.to_string()),
        ("", None) => Err("Please type a file name, such as FRIDAY, or press Esc.".into()),
        (name, _) => Ok(name.to_string()),
    };
    loop {
        form.theme.key_bar.draw(&mut pc.screen, &[("Enter", "Save"), ("Esc", "Back")]);
        let width = QUESTION.width - question.chars().count() - 1;
        let Some(name) = form.ask(pc, &question, width, named)? else {
            return Ok(None);
        };
        let fault = match saved_game::locate(pc, &name) {
            Err(error) => error.to_string(),
            Ok(path) => {
                let file = path.full_name();
                let is_another =
                    saved_game::would_replace_another(pc, &path, session.last_saved.as_ref())?;
                if is_another && !confirm(pc, form, &format!("{file} already exists. Replace it"))?
                {
                    continue;
                }
                match saved_game::save(pc, &path, &session.campaign) {
                    Ok(saved) => {
                        session.last_saved = Some(saved);
                        let advice = "WARP and that name will load it.";
                        let text = format!("Saved as {}. {advice}", path.in_full());
                        return Ok(Some(Message::Done(text)));
                    }
                    Err(error) => error.into_message()?,
                }
            }
        };
        let message = Message::Fault(format!("Not saved: {fault}."));
        form.theme.message_line(&mut pc.screen, NOTICE, &message);
    }
}

fn draw(screen: &mut Screen, session: &Session) {
    let (palette, game) = (session.palette(), &session.campaign.game);
    palette.theme.page(screen, "Main menu", &reports::date(game.year(), game.last_year()));
    palette.stars(screen, Rect::new(2, 1, 17, COLUMNS));
    palette.theme.panel.draw(screen, MENU, "Your choice");
    let mut row = MENU.top + 1;
    for group in CHOICES {
        row += 1;
        for &(key, label) in group {
            screen.put(row, MENU.left + 3, palette.accent, key);
            screen.put(row, MENU.left + 6, if key == "1" { STRONG } else { TEXT }, label);
            screen.add_button(row, MENU.left + 1..MENU.right(), Key::typing(key)[0]);
            row += 1;
        }
    }
    if !session.campaign.features.war_room {
        draw_extras(screen, palette, session.campaign.shows_reports());
    }
    draw_players(screen, palette, game);
    draw_galaxy(screen, palette, game, session.is_hosting);
    let back = session.campaign.features.war_room.then_some(("Esc", "Back to the war"));
    let keys =
        [("1-9, Q", "Choose")].into_iter().chain(back).chain([("", "+ marks an extra of ours")]);
    palette.theme.key_bar.draw(screen, &Vec::from_iter(keys));
    let messages = Rect { height: NOTICE.bottom() + 1 - QUESTION.top, ..QUESTION };
    screen.stack(&[Rect::row(1), messages, MENU, PLAYERS].map(Pane::Text));
}

/// Draws a list of the keys that Dosette adds to the 1988 order screen, because that screen shows
/// only the keys in the original manual.
fn draw_extras(screen: &mut Screen, palette: &Palette, shows_reports: bool) {
    let report = if shows_reports { "Report" } else { "needs /P" };
    let lines: [&[_]; 2] = [
        &[("Del", "Take back an order"), ("Shift+F2", "Skip years")],
        &[("Shift+F3", "War room"), ("Shift+F7", "Standing order"), ("Shift+F9", report)],
    ];
    let left = screen.put(EXTRAS.top, EXTRAS.left, palette.heading, "Our extras: ");
    for (row, keys) in (EXTRAS.top..).zip(lines) {
        keys.iter().fold(left, |column, (key, purpose)| {
            screen.put_all(row, column, &[(palette.accent, key), (TEXT, &format!(" {purpose}  "))])
        });
    }
}

fn draw_players(screen: &mut Screen, palette: &Palette, game: &Game) {
    palette.theme.panel.draw(screen, PLAYERS, "Players");
    for standing in game.standings() {
        let seat = standing.seat;
        let admiral = &game.options().admirals[seat.0];
        let kind = match admiral.control {
            PersonOrRival::Person => String::new(),
            PersonOrRival::Rival(level) => format!("{level:?} rival").to_lowercase(),
        };
        let state = match game.has_dropped_out(seat) {
            true => "dropped out".into(),
            false => counted(standing.systems, "system"),
        };
        let name = format!("{} {:5}", seat.number(), admiral.name);
        let pieces = [(palette.owner(seat), &*name), (TEXT, &format!("{state:12}{kind}"))];
        screen.put_all(PLAYERS.top + seat.number(), PLAYERS.left + 2, &pieces);
    }
}

fn draw_galaxy(screen: &mut Screen, palette: &Palette, game: &Game, is_hosting: bool) {
    let options = game.options();
    let mover = |seat| if is_hosting { "everybody" } else { options.name(seat) };
    let yes_no = |yes| if yes { "yes" } else { "no" }.to_string();
    let facts = [
        ("Star systems", options.systems.to_string()),
        ("Black Hole", yes_no(options.black_hole)),
        ("Rebuilding", yes_no(options.rebuilding)),
        ("Years", game.last_year().map_or("secret".into(), |last| last.to_string())),
        ("Next to move", game.turn().map_or("-", mover).into()),
    ];
    palette.theme.panel.draw(screen, GALAXY, "This war");
    for (row, (label, value)) in (GALAXY.top + 1..).zip(facts) {
        screen.put_all(row, GALAXY.left + 2, &[(TEXT, &format!("{label:19}")), (STRONG, &value)]);
    }
}
