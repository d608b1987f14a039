//! What the war room's form asks, and how each answer is changed and shown.

use rand::Rng;

use crate::pc::{Dice, Result, TextField};
use crate::programs::warp::common::dialog::yes_no;
use crate::programs::warp::rules::names::{LONGEST_NAME, PEOPLE, RIVALS, check_name, first_free};
use crate::programs::warp::rules::{
    Admiral, LAST_GALAXY, LONGEST_GAME, MOST_SEATS, Options, PersonOrRival, RivalLevel, Seat, Year,
    roll, system_counts,
};

/// The choices for who plays a seat, in the order that the arrow keys step through them. `None` is
/// an empty seat.
const CONTROLS: [Option<PersonOrRival>; 5] = [
    None,
    Some(PersonOrRival::Person),
    Some(PersonOrRival::Rival(RivalLevel::Easy)),
    Some(PersonOrRival::Rival(RivalLevel::Normal)),
    Some(PersonOrRival::Rival(RivalLevel::Hard)),
];

/// One row of the form.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Seat(usize),
    Systems,
    Years,
    Rebuilding,
    BlackHole,
    FairHomes,
    Galaxy,
}

impl Field {
    pub fn all() -> Vec<Self> {
        let rest = [Self::Systems, Self::Years, Self::Rebuilding, Self::BlackHole, Self::FairHomes];
        (0..MOST_SEATS).map(Self::Seat).chain(rest).chain([Self::Galaxy]).collect()
    }

    fn advice(self) -> &'static str {
        match self {
            Self::Seat(_) => "Arrows seat a person or a rival here. Type to change the name.",
            Self::Systems => "Each admiral gets one as a home. The computer defends the rest.",
            Self::Years => "Whoever holds most systems then wins. 0 keeps the length a secret.",
            Self::Rebuilding => "With Yes, the computer's systems build ships every year.",
            Self::BlackHole => "A system named with a period, which only its owner can see.",
            Self::FairHomes => "Homes are far apart, with much the same production near each.",
            Self::Galaxy => "Friends with the same number and options get the same map and dice.",
        }
    }
}

/// The values in the form. While a number is being typed, it may be out of range.
#[derive(Clone)]
pub struct Answers {
    /// Who is in each seat, and the name that was typed for it, if any.
    seats: [(Option<PersonOrRival>, String); MOST_SEATS],
    systems: u32,
    /// The game's length in years, where 0 stands for a secret length.
    years: u32,
    rebuilding: bool,
    black_hole: bool,
    fair_homes: bool,
    pub galaxy: u32,
    /// How many guests are seated, in a war that has them.
    guests: Option<usize>,
    /// In a war by mail, the seed of a galaxy that no player can look up. It is used when the
    /// form's galaxy number is 0.
    pub secret_seed: Option<u64>,
}

/// Who a seat in the form belongs to, in a war with guests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormSeat {
    Host,
    /// The seat belongs to the guest with this index, counting from 0.
    Guest(usize),
    /// The seat belongs to a computer rival, or to a guest who has yet to join.
    Other,
}

impl Answers {
    /// Returns the form's default answers: one person against `rivals`, or against two Normal
    /// rivals if none are given.
    pub fn usual(rivals: &[RivalLevel], galaxy: u32) -> Self {
        let rivals = if rivals.is_empty() { &[RivalLevel::Normal; 2] } else { rivals };
        let controls = [PersonOrRival::Person]
            .into_iter()
            .chain(rivals.iter().map(|&it| PersonOrRival::Rival(it)));
        let solo =
            Options::solo(controls.map(|control| Admiral { name: "".into(), control }).collect());
        let (systems, years) = (24, Some(Year(40)));
        Self::of(&Options { systems, years, black_hole: false, fair_homes: true, ..solo }, galaxy)
    }

    /// Fills the form from an earlier game's options. If that game's galaxy had no number, `galaxy`
    /// is used.
    pub fn of(options: &Options, galaxy: u32) -> Self {
        let seat = |it: &Admiral| match it.control {
            PersonOrRival::Person => (Some(it.control), it.name.clone()),
            PersonOrRival::Rival(_) => (Some(it.control), String::new()),
        };
        Self {
            seats: std::array::from_fn(|index| {
                options.admirals.get(index).map(seat).unwrap_or_default()
            }),
            systems: options.systems.min(*system_counts(1).end()) as u32,
            years: options.years.map_or(0, |last| last.0),
            rebuilding: options.rebuilding,
            black_hole: options.black_hole,
            fair_homes: options.fair_homes,
            galaxy: options.galaxy.unwrap_or(galaxy),
            guests: None,
            secret_seed: None,
        }
    }

    /// Seats the host if there is room, then the guests with these names, and then any `rivals`.
    pub fn with_guests(mut self, names: &[&str], rivals: &[RivalLevel]) -> Self {
        let mut people = Vec::from_iter((names.len() < MOST_SEATS).then(String::new));
        for name in names {
            let letters = crate::pc::cp437::in_ascii(name).to_ascii_uppercase();
            let letters =
                letters.chars().take_while(|&c| c != ' ').filter(char::is_ascii_alphanumeric);
            let short = String::from_iter(letters.take(LONGEST_NAME));
            let numbered = (2..=MOST_SEATS).map(|number| format!("{short:.3}{number}"));
            let mut tries = [short.clone()].into_iter().chain(numbered);
            people.push(tries.find(|it| check_name(it, &people).is_ok()).unwrap_or_default());
        }
        let people = people.into_iter().map(|name| (Some(PersonOrRival::Person), name));
        let mut all =
            people.chain(rivals.iter().map(|&it| (Some(PersonOrRival::Rival(it)), String::new())));
        self.seats = std::array::from_fn(|_| all.next().unwrap_or_default());
        Self { guests: Some(names.len()), ..self }
    }

    /// Returns the form's first answers for a war by mail. It seats the host, these `friends` or
    /// else two with default names, and any `rivals`. The galaxy is secret, since anybody who knew
    /// its number could look up the computer's garrisons.
    pub fn by_mail(friends: &[&str], rivals: &[RivalLevel], secret_seed: u64) -> Self {
        let friends = if friends.is_empty() { &PEOPLE[1..3] } else { friends };
        // No row of the form is fixed as a guest's, so any friend's seat can be changed. The
        // exception is when friends fill every seat, which leaves none for the host.
        let guests = Some(if friends.len() < MOST_SEATS { 0 } else { MOST_SEATS });
        Self {
            guests,
            secret_seed: Some(secret_seed),
            ..Self::usual(&[], 0).with_guests(friends, rivals)
        }
    }

    /// The seat that the host plays, in a war with guests or by mail.
    pub fn host_seat(&self) -> Option<Seat> {
        let is_hosts_row = self.form_seat(Field::Seat(0)) == Some(FormSeat::Host);
        (is_hosts_row && self.seats[0].0 == Some(PersonOrRival::Person)).then_some(Seat(0))
    }

    fn is_secret(&self) -> bool {
        self.galaxy == 0 && self.secret_seed.is_some()
    }

    /// The seed of the map and the dice.
    pub fn seed(&self) -> u64 {
        self.secret_seed.filter(|_| self.is_secret()).unwrap_or(self.galaxy.into())
    }

    /// Picks another galaxy at random. If the current galaxy is a secret one, with no number, so is
    /// the new one.
    pub fn draw_galaxy(&mut self, dice: &mut Dice) {
        match self.is_secret() {
            true => self.secret_seed = Some(self.seed() ^ dice.next_u64()),
            false => self.galaxy = roll(dice, 1..=LAST_GALAXY),
        }
    }

    /// Returns whom the seat in a row of the form belongs to. It is `None` in a war without guests,
    /// and for a row that is not a seat.
    pub fn form_seat(&self, field: Field) -> Option<FormSeat> {
        let (Field::Seat(row), Some(guests)) = (field, self.guests) else { return None };
        Some(match row.checked_sub(usize::from(guests < MOST_SEATS)) {
            None => FormSeat::Host,
            Some(guest) if guest < guests => FormSeat::Guest(guest),
            Some(_) => FormSeat::Other,
        })
    }

    pub fn advice(&self, field: Field) -> &'static str {
        let is_by_mail = self.secret_seed.is_some();
        match self.form_seat(field) {
            None if is_by_mail && field == Field::Galaxy => {
                "0 is a secret galaxy. Anybody who knows a number can look up its garrisons."
            }
            None => field.advice(),
            Some(FormSeat::Host) if is_by_mail => {
                "This seat is yours. Type your name, or press ← to host without playing."
            }
            Some(_) if is_by_mail => {
                "Arrows seat a friend or a rival here. Type to change the name."
            }
            Some(FormSeat::Host) => "← leaves this screen to the public map, for a television.",
            Some(FormSeat::Guest(_)) => {
                "This seat is a guest's. Type to change the admiral's name."
            }
            Some(FormSeat::Other) => "Arrows seat a rival here, or keep the seat for a late guest.",
        }
    }

    /// The advice for a field as a phone shows it, without the names of keys.
    pub fn advice_for_touch(&self, field: Field) -> &'static str {
        match (field, self.form_seat(field)) {
            (Field::Seat(_), _) if self.secret_seed.is_some() => {
                "Tap a seat to name it, and its arrows to change it. Then tap Start."
            }
            (Field::Seat(_), None) => {
                "The arrows change a seat. Tap the middle to name its admiral."
            }
            _ => self.advice(field),
        }
    }

    /// Changes a field of the form to its next or previous value.
    pub fn step(&mut self, field: Field, by: i32) {
        let (fewest, most) = system_counts(self.admirals().len()).into_inner();
        match field {
            _ if matches!(self.form_seat(field), Some(FormSeat::Guest(_))) => {}
            Field::Seat(index) => {
                let now = CONTROLS.iter().position(|&it| it == self.seats[index].0).unwrap_or(0);
                self.seats[index].0 =
                    CONTROLS[(now as i32 + by).rem_euclid(CONTROLS.len() as i32) as usize];
            }
            Field::Systems => {
                self.systems =
                    self.systems.saturating_add_signed(by).clamp(fewest as u32, most as u32)
            }
            Field::Years => {
                self.years = (self.years / 5 * 5).saturating_add_signed(5 * by).min(LONGEST_GAME.0)
            }
            Field::Galaxy => {
                let first = u32::from(self.secret_seed.is_none());
                self.galaxy = self.galaxy.saturating_add_signed(by).clamp(first, LAST_GALAXY)
            }
            Field::Rebuilding => self.rebuilding ^= true,
            Field::BlackHole => self.black_hole ^= true,
            Field::FairHomes => self.fair_homes ^= true,
        }
    }

    /// Types a character into a field, or with `None` deletes its last one. The first character
    /// that is typed replaces the old value.
    pub fn edit(&mut self, field: Field, typed: Option<char>, is_first: bool) {
        let number = |value: &mut u32| match typed.map(|it| it.to_digit(10)) {
            None => *value /= 10,
            Some(Some(digit)) if is_first => *value = digit,
            Some(Some(digit)) => {
                *value = value.saturating_mul(10).saturating_add(digit).min(99_999_999)
            }
            Some(None) => {}
        };
        let flag = |value: &mut bool| match typed {
            Some('y' | 'Y') => *value = true,
            Some('n' | 'N') => *value = false,
            _ => {}
        };
        match field {
            Field::Seat(index) => {
                let (control, name) = &mut self.seats[index];
                let Some(typed) = typed else {
                    name.pop();
                    return;
                };
                control.get_or_insert(PersonOrRival::Person);
                name.truncate(if is_first { 0 } else { LONGEST_NAME });
                name.extend(
                    Some(typed).filter(|it| it.is_ascii_graphic() && name.len() < LONGEST_NAME),
                );
            }
            Field::Systems => number(&mut self.systems),
            Field::Years => number(&mut self.years),
            Field::Galaxy => number(&mut self.galaxy),
            Field::Rebuilding => flag(&mut self.rebuilding),
            Field::BlackHole => flag(&mut self.black_hole),
            Field::FairHomes => flag(&mut self.fair_homes),
        }
    }

    /// Returns the text box with which a phone edits a field, or `None` if the field is switched
    /// between values and not typed.
    pub fn typed(&self, field: Field) -> Option<TextField> {
        let number = |value: u32| if value == 0 { String::new() } else { value.to_string() };
        let (question, text, limit) = match field {
            Field::Seat(index) => ("Admiral's name", self.seats[index].1.clone(), LONGEST_NAME),
            Field::Systems => ("Star systems", number(self.systems), 2),
            Field::Years => ("Years", number(self.years), 3),
            Field::Galaxy => ("Galaxy number", number(self.galaxy), 6),
            Field::Rebuilding | Field::BlackHole | Field::FairHomes => return None,
        };
        Some(TextField {
            question: question.into(),
            caret: text.len(),
            text,
            limit,
            is_offer: false,
        })
    }

    /// The admirals in the seats that are taken. One with no name gets a default name.
    fn admirals(&self) -> Vec<Admiral> {
        let taken = self.seats.iter().filter_map(|(control, name)| Some(((*control)?, name)));
        let mut names: Vec<String> = taken.clone().map(|(_, name)| name.clone()).collect();
        let admiral = |(index, (control, _)): (usize, (PersonOrRival, _))| {
            if names[index].is_empty() {
                names[index] = first_free(
                    if control == PersonOrRival::Person { PEOPLE } else { RIVALS },
                    &names,
                )
                .into();
            }
            Admiral { name: names[index].clone(), control }
        };
        taken.enumerate().map(admiral).collect()
    }

    /// For a field that is a seat with somebody in it, the seat that this admiral will have.
    pub fn seat_of(&self, field: Field) -> Option<usize> {
        let Field::Seat(index) = field else { return None };
        self.seats[index].0.map(|_| self.seats[..index].iter().filter(|it| it.0.is_some()).count())
    }

    /// A field's label, and its value.
    pub fn show(&self, field: Field) -> (String, String) {
        let (label, value) = match field {
            Field::Seat(_) => {
                let Some(seat) = self.seat_of(field) else {
                    let is_hosts = self.form_seat(field) == Some(FormSeat::Host);
                    return (
                        "Spare seat".into(),
                        if is_hosts { "Host watches" } else { "Nobody" }.into(),
                    );
                };
                let Admiral { name, control } = &self.admirals()[seat];
                let kind = match control {
                    PersonOrRival::Person => match self.form_seat(field) {
                        None => "Person".into(),
                        Some(FormSeat::Host) => "Host plays".into(),
                        Some(_) if self.secret_seed.is_some() => "Friend".into(),
                        Some(FormSeat::Guest(_)) => "Guest".into(),
                        Some(FormSeat::Other) => "Late guest".into(),
                    },
                    PersonOrRival::Rival(level) => format!("{level:?} rival"),
                };
                return (format!("{} {name}", seat + 1), kind);
            }
            Field::Systems => ("Star systems", self.systems.to_string()),
            Field::Years if self.years == 0 => ("Years", "Secret".into()),
            Field::Years => ("Years", self.years.to_string()),
            Field::Rebuilding => ("Rebuilding", yes_no(self.rebuilding)),
            Field::BlackHole => ("Black Hole", yes_no(self.black_hole)),
            Field::FairHomes => ("Fair homes", yes_no(self.fair_homes)),
            Field::Galaxy if self.is_secret() => ("Galaxy number", "Secret".into()),
            Field::Galaxy => ("Galaxy number", self.galaxy.to_string()),
        };
        (label.into(), value)
    }

    /// The options that the answers make, or what is wrong with them.
    pub fn options(&self) -> Result<Options> {
        let admirals = self.admirals();
        let names: Vec<String> = admirals.iter().map(|it| it.name.clone()).collect();
        (0..names.len()).try_for_each(|index| check_name(&names[index], &names[..index]))?;
        let (fewest, most) = system_counts(admirals.len()).into_inner();
        let people =
            admirals.iter().filter(|admiral| admiral.control == PersonOrRival::Person).count();
        if people == 0 {
            return Err("At least one admiral must be a person.".into());
        } else if self.secret_seed.is_some() && people == 1 && self.host_seat().is_some() {
            return Err("A war by mail needs at least one friend.".into());
        } else if !(fewest..=most).contains(&(self.systems as usize)) {
            return Err(format!("There must be from {fewest} to {most} star systems.").into());
        } else if self.years > LONGEST_GAME.0 {
            return Err(format!("A war lasts at most {LONGEST_GAME} years.").into());
        } else if !(1..=LAST_GALAXY).contains(&self.galaxy) && !self.is_secret() {
            return Err(format!("Galaxies are numbered from 1 to {LAST_GALAXY}.").into());
        }
        Ok(Options {
            admirals,
            systems: self.systems as usize,
            black_hole: self.black_hole,
            years: (self.years > 0).then_some(Year(self.years)),
            rebuilding: self.rebuilding,
            galaxy: (!self.is_secret()).then_some(self.galaxy),
            fair_homes: self.fair_homes,
        })
    }
}
