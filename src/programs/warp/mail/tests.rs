//! Whole wars by mail with no screen: what the letters hold, what they hide, and how long they are.

use jiff::civil::DateTime;
use rand::{RngExt, SeedableRng};

use super::letter::{AllSeatsPart, Bulletin, Letter, OneSeatPart, SeatKeys};
use super::war::{LetterKind, MailWar};
use super::{envelope, friend, host};
use crate::fuzz_harness;
use crate::pc::Dice;
use crate::programs::warp::action::Action;
use crate::programs::warp::multiplayer::table::PlanChange;
use crate::programs::warp::rivals;
use crate::programs::warp::room::form::answers::Answers;
use crate::programs::warp::room::secrecy_tests::with_other_secrets;
use crate::programs::warp::rules::{
    Arrival, ArrivalOutcome, Drive, Game, Options, Order, RivalLevel, Seat, SystemId, Volley, Year,
    estimates,
};
use crate::testing::RANDOM;

/// The length of a typical address and its `#`, which a link adds to a letter.
const ADDRESS: usize = "https://somebody.github.io/dosette/#".len();

fn usual_options(people: usize) -> Options {
    let friends = ["ANN", "BOB", "CY", "DEE", "EVE"];
    Answers::by_mail(&friends[..people - 1], &[], 0).options().unwrap()
}

fn read(war: &MailWar, kind: LetterKind) -> Letter {
    Letter::find_all(&war.letter(kind).unwrap().text).remove(0).unwrap()
}

fn bulletin_of(war: &MailWar) -> Bulletin {
    let Letter::Bulletin(_, bulletin) = read(war, LetterKind::Bulletin) else { panic!() };
    bulletin
}

fn join(host: &MailWar, seat: Seat) -> MailWar {
    let Letter::Invitation(id, keys, first) = read(host, LetterKind::Invitation(seat)) else {
        panic!()
    };
    friend::join(id, keys, &first, RANDOM).unwrap()
}

/// How the people in a war play.
#[derive(Clone, Copy, Debug)]
struct TestWarSetup {
    host_seat: Option<Seat>,
    /// Whether every system has a standing order, and so sends a fleet every year.
    has_standing_orders: bool,
}

const USUAL: TestWarSetup = TestWarSetup { host_seat: Some(Seat(0)), has_standing_orders: false };

fn every_habit() -> impl Iterator<Item = TestWarSetup> + Clone {
    [Some(Seat(0)), None].into_iter().flat_map(|host_seat| {
        [false, true].map(|has_standing_orders| TestWarSetup { host_seat, has_standing_orders })
    })
}

/// Plays a person's turn with the orders that a Hard computer rival would give from what this
/// machine knows, and returns them.
fn plan(war: &mut MailWar, habits: TestWarSetup, dice: &mut Dice) -> Vec<Action> {
    let seat = war.own_seat().unwrap();
    let game = war.game.alone(seat);
    let view = game.view(seat);
    let mut actions =
        Vec::from_iter(rivals::orders(&view, RivalLevel::Hard, dice).into_iter().map(Action::Send));
    let (own, _) = view.own_and_foreign();
    for &from in own.iter().filter(|_| habits.has_standing_orders) {
        actions.push(Action::SetStandingOrder(from, own[0]));
    }
    actions.push(Action::Pass);
    for &action in &actions {
        war.table.make(PlanChange::Act(seat, action)).unwrap();
    }
    friend::update_reply(war, DateTime::ZERO, RANDOM).unwrap();
    actions
}

fn send_reply(from: &MailWar, to: &mut MailWar) {
    let kind = LetterKind::Reply(from.own_seat().unwrap());
    let Letter::Reply(_, seat, reply) = read(from, kind) else { panic!() };
    host::take_reply(to, seat, &reply).unwrap();
}

/// Plays a war by mail, with the replies in a random order, and the same orders at one keyboard.
/// Calls `each_year` with the host's war, and returns the length of the longest bulletin.
fn play(
    options: Options,
    habits: TestWarSetup,
    seed: u64,
    mut each_year: impl FnMut(&MailWar),
) -> usize {
    let (dice, mut at_one_keyboard) = (&mut Dice::seed_from_u64(seed), Game::seeded(options, seed));
    let mut host = host::start(at_one_keyboard.clone(), habits.host_seat, RANDOM).unwrap();
    let mut friends = Vec::from_iter(host.friends().iter().map(|keys| join(&host, keys.seat)));
    let mut longest = 0;
    while host.summary.is_none() {
        let mut plans = vec![Vec::new(); host.game.options().admirals.len()];
        if host.is_own_turn() {
            plans[0] = plan(&mut host, habits, dice);
        }
        friends.sort_by_cached_key(|_| dice.random::<u8>());
        for friend in friends.iter_mut().filter(|friend| friend.is_own_turn()) {
            let seat = friend.own_seat().unwrap();
            assert_same_view(&friend.game, &host.game, seat);
            plans[seat.0] = plan(friend, habits, dice);
            send_reply(friend, &mut host);
        }
        host::play_if_ready(&mut host, RANDOM).unwrap();
        while let Some(seat) = at_one_keyboard.turn() {
            plans[seat.0].iter().for_each(|it| drop(it.apply(&mut at_one_keyboard, &mut false)));
        }
        at_one_keyboard.end_year();
        assert!(host.game == at_one_keyboard, "seed {seed}, year {}", host.game.year());
        longest = longest.max(host.letter(LetterKind::Bulletin).unwrap().text.len());
        for friend in &mut friends {
            // Now and then a friend changes to a device that has seen only the invitation.
            if dice.random_ratio(1, 5) {
                *friend = join(&host, friend.own_seat().unwrap());
            }
            friend::take_bulletin(friend, &bulletin_of(&host)).unwrap();
            assert!(friend.summary == host.summary && friend.unseen_battles == host.unseen_battles);
        }
        each_year(&host);
    }
    longest + ADDRESS
}

#[track_caller]
fn assert_same_view(rebuilt: &Game, real: &Game, seat: Seat) {
    let [rebuilt, real] = [rebuilt, real].map(|game| {
        let mut view = game.view(seat);
        view.sort_fleets();
        let guess = |it: &super::super::rules::Estimate| (it.garrisons(view.year), it.last_seen());
        let guesses = Vec::from_iter(estimates(&view).iter().map(guess));
        (view.year, view.last_year, view.systems, view.fleets, view.standing_orders, guesses)
    });
    assert_eq!(rebuilt, real);
}

#[test]
fn a_war_by_mail_is_the_same_as_at_one_keyboard_and_its_bulletins_fit_any_chat() {
    for (seed, habits) in (0..8).zip(every_habit().cycle()) {
        let longest = play(usual_options(3), habits, seed, |_| {});
        assert!(longest < 2000, "seed {seed}, {habits:?}: {longest} characters");
    }
}

#[test]
fn a_reply_of_ten_orders_is_short_and_as_long_as_one_of_none() {
    let host = host::start(Game::seeded(usual_options(3), 1), None, RANDOM).unwrap();
    let lengths = [0, 10].map(|orders| {
        let mut friend = join(&host, Seat(1));
        for to in 0..orders {
            let (from, to, ships) = (SystemId(1), SystemId(23 - 2 * to), 1000 + 777 * to as u32);
            let order = Order { from, to, ships, drive: Drive::of(ships % 2 == 0) };
            friend.table.make(PlanChange::Act(Seat(1), Action::Send(order)));
        }
        friend.table.make(PlanChange::Act(Seat(1), Action::Pass));
        friend::update_reply(&mut friend, DateTime::MAX, RANDOM).unwrap();
        friend.outbox[0].text.len() + ADDRESS
    });
    assert!(lengths[0] == lengths[1] && lengths[1] < 300, "{lengths:?}");
}

#[test]
fn a_seats_parts_do_not_depend_on_secrets_and_no_other_key_opens_them() {
    let options = Options { systems: 12, black_hole: true, years: None, ..usual_options(3) };
    let (dice, mut years) = (&mut Dice::seed_from_u64(1), 0);
    let parts = |war: &MailWar, keys| -> (AllSeatsPart, OneSeatPart) {
        host::bulletin(war, &[keys], RANDOM).unwrap().open(keys).unwrap()
    };
    play(options, USUAL, 3, |war| {
        let [ann, bob] = war.friends()[..] else { panic!() };
        let mut other =
            MailWar { game: with_other_secrets(&war.game, ann.seat, dice), ..war.clone() };
        other.table.seats[bob.seat.0].was_cut_short = true;
        assert_eq!(parts(war, ann), parts(&other, ann));
        assert!(bulletin_of(war).open(SeatKeys { own: bob.own, ..ann }).is_none());
        assert!(bulletin_of(war).open(SeatKeys { own: ann.group, ..ann }).is_none());
        years += 1;
    });
    assert!(years > 20);
}

#[test]
fn no_byte_of_a_bulletin_or_a_reply_can_be_changed_even_with_a_right_checksum() {
    let mut host = host::start(Game::seeded(usual_options(2), 1), Some(Seat(0)), RANDOM).unwrap();
    let (mut ann, dice) = (join(&host, Seat(1)), &mut Dice::seed_from_u64(1));
    let (fresh_host, fresh_ann) = (host.clone(), ann.clone());
    for war in [&mut ann, &mut host] {
        plan(war, USUAL, dice);
    }
    send_reply(&ann, &mut host);
    host::play_if_ready(&mut host, RANDOM).unwrap();
    for letter in [&ann.outbox[0], host.outbox.last().unwrap()] {
        let bytes = envelope::unwrap_all(&letter.text).remove(0).unwrap();
        let is_taken = |bytes: &[u8]| match Letter::find_all(&envelope::wrap(bytes)).remove(0) {
            Ok(Letter::Reply(id, seat, it)) if id == host.id => {
                host::take_reply(&mut fresh_host.clone(), seat, &it).is_ok()
            }
            Ok(Letter::Bulletin(id, it)) if id == host.id => {
                friend::take_bulletin(&mut fresh_ann.clone(), &it).is_ok()
            }
            _ => false,
        };
        assert!(is_taken(&bytes));
        for at in 0..bytes.len() {
            let mut altered = bytes.clone();
            altered[at] ^= 1;
            assert!(!is_taken(&altered), "byte {at} of {:?}", letter.kind);
        }
    }
}

/// Checks that absurdly long battles and texts in an invitation do no harm. A stranger's invitation
/// can hold anything, because it brings its own keys.
#[test]
fn an_invitation_with_an_endless_battle_is_refused_and_endless_words_are_cut() {
    let open = |change: fn(&mut AllSeatsPart)| {
        let bytes = include_bytes!("../../../../tests/data/mail/last-parts.bin");
        let mut parts: (AllSeatsPart, OneSeatPart) = postcard::from_bytes(bytes).unwrap();
        change(&mut parts.0);
        fuzz_harness::feed("letter-contents", &postcard::to_allocvec(&parts).unwrap())
    };
    let screen = open(|public| {
        let event = (Year(1), SystemId(0), Seat(0), 9, None, 9, ArrivalOutcome::Held, 9).into();
        let volleys = vec![Volley { attackers: 9, defenders: 9 }; 30_000];
        public.battles = vec![Arrival { event, lost_in_transit: 0, volleys }];
    });
    assert!(!screen.contains("The war is over"), "{screen}");
    let screen = open(|public| {
        let summary = public.summary.as_mut().unwrap();
        summary.verdict = "Long \x1B[2J\n".repeat(2000);
        summary.highlights[0] = "é".repeat(9000);
        (summary.year, summary.first_year) = (Year(u32::MAX), Year(u32::MAX));
        (summary.systems_held[0], summary.navies[0]) = (vec![u32::MAX], vec![u32::MAX; 999]);
    });
    assert!(screen.contains("The war is over"), "{screen}");
}

#[test]
#[allow(clippy::disallowed_macros)]
#[ignore = "a measurement, for docs/measurements.md"]
fn sizes() {
    for (people, systems, wars) in [(3, 24, 20), (6, 54, 3)] {
        let options = Options { systems, ..usual_options(people) };
        let host = host::start(Game::seeded(options.clone(), 1), None, RANDOM).unwrap();
        println!("{people} on {systems}: invitation {}", host.outbox[0].text.len() + ADDRESS);
        for habits in every_habit() {
            let (mut lengths, mut last) = (Vec::new(), 0);
            for seed in 100..100 + wars {
                play(options.clone(), habits, seed, |war| {
                    lengths.push(war.outbox.last().unwrap().text.len() + ADDRESS);
                });
                last = last.max(lengths[lengths.len() - 1]);
            }
            lengths.sort_unstable();
            let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
            println!("  {habits:?}: median {median}, longest {longest}, longest last one {last}");
        }
    }
}
