//! WARP by mail, between machines that share nothing but the letters.

use std::collections::BTreeMap;
use std::fs;

use crate::support::{Home, Machine, project_file};

/// Sets the form's Years, from its first row, and starts the war.
const THREE_YEARS: &str = "Up Up Up Up Up 3 Enter";
const FROZEN: &str = "tests/data/mail";

/// Every file in `C:\MAIL`, by name.
fn mail(home: &Home) -> BTreeMap<String, String> {
    let files = fs::read_dir(home.drive().join("MAIL")).into_iter().flatten().flatten();
    let names = files.map(|file| file.file_name().into_string().unwrap());
    names
        .filter(|name| !name.starts_with('.'))
        .map(|name| (name.clone(), home.text(&format!("MAIL/{name}"))))
        .collect()
}

/// The one letter whose file's name starts and ends in these ways.
#[track_caller]
pub fn letter(home: &Home, start: &str, end: &str) -> String {
    let mut files = mail(home);
    files.retain(|name, _| name.starts_with(start) && name.ends_with(&format!("{end}.LTR")));
    assert_eq!(files.len(), 1, "{start} {end} in {:?}", mail(home).keys());
    let text = files.into_values().next().unwrap();
    assert_eq!(text.lines().count(), 1);
    text.trim().into()
}

/// A drive with the frozen samples, on which the host's or ANN's war is in year 2.
fn frozen(extension: &str) -> Home {
    let home = Home::new();
    copy_frozen(&home, extension);
    home
}

pub fn copy_frozen(home: &Home, extension: &str) {
    for file in fs::read_dir(project_file(FROZEN)).unwrap().flatten() {
        let name = file.file_name().into_string().unwrap();
        let folder = if name.ends_with(extension) { "MAIL/" } else { "" };
        home.write(&format!("{folder}{name}"), fs::read(file.path()).unwrap());
    }
}

/// A long chat, with ANN's frozen reply quoted near its end in lines so short that they split its start.
pub fn chat_with_a_reply() -> String {
    let reply = fs::read(project_file(FROZEN).join("REPLY.LTR")).unwrap();
    let lines = Vec::from_iter(reply.trim_ascii().chunks(7).map(String::from_utf8_lossy));
    let talk = "\n[12:01] Zoë: AE5 • ♥ → § “perhaps” 🚀\nAF6".repeat(120);
    format!("{talk}\n> {}\nPass\n", lines.join("\n> "))
}

fn host(home: &Home) -> Machine {
    let mut machine = home.boot(&["warp /m Ann Bob"]);
    machine.expect("2 ANN").expect("Friend").expect("Secret").keys(THREE_YEARS).expect("by mail");
    machine
}

/// Runs `WARP file.LTR` on a letter.
fn open(home: &Home, letter: &str) -> Machine {
    home.write("IN.LTR", letter);
    home.boot(&["warp in.ltr"])
}

/// A new device that has accepted an invitation.
fn join(invitation: &str) -> (Home, Machine) {
    let home = Home::new();
    let mut machine = open(&home, invitation);
    machine.expect("Join as").keys("y").expect("Welcome");
    (home, machine)
}

/// Gives some orders, ends the turn, and returns the reply.
fn reply(home: &Home, machine: &mut Machine, orders: &[&str]) -> String {
    machine.keys("Enter");
    for order in orders {
        machine.line(order);
    }
    machine.keys("F2").expect("Your reply is ready");
    letter(home, "", "REPLY")
}

#[test]
fn a_whole_war_survives_a_new_device_a_repeated_reply_and_kills() {
    let home = Home::new();
    let mut pc = host(&home);
    let invitations = ["ANN", "BOB"].map(|name| letter(&home, name, "INVITATION"));
    let [(ann_home, mut ann), (bob_home, mut bob)] = invitations.each_ref().map(|it| join(it));
    let first = reply(&ann_home, &mut ann, &["BE77"]);
    pc.type_text(&first).expect("ANN's reply for year 1 is in").expect("BOB   awaited");
    pc.keys("Enter").line("AE9").screen();
    pc.kill();

    let mut pc = open(&home, &first);
    pc.expect("has been opened before").type_text(&reply(&bob_home, &mut bob, &[]));
    pc.keys("Enter F3").expect("A to E").keys("F2").expect("It is now year 2");
    let bulletin = letter(&home, "", "BULLETIN");

    // ANN changes devices, and is killed in the middle of a turn.
    let (ann_home, mut ann) = join(&invitations[0]);
    ann.type_text(&bulletin).expect("Year 2 awaits").keys("Enter").line("BF31").screen();
    ann.kill();
    let mut ann = open(&ann_home, &bulletin);
    ann.expect("opened before").keys("Enter F3").expect("B to F").keys("F1");
    pc.type_text(&reply(&ann_home, &mut ann, &[]));
    // BOB misses this year, so the host passes for him.
    pc.click("BOB   awaited")
        .keys("p")
        .expect("passed for BOB")
        .keys("Enter F2")
        .expect("now year 3");

    let bulletin = letter(&home, "", "BULLETIN");
    let replies = [(&ann_home, &mut ann), (&bob_home, &mut bob)].map(|(home, friend)| {
        reply(home, friend.type_text(&bulletin).expect("Year 3 awaits"), &[])
    });
    pc.keys("Enter F2").keys("o").type_text(&format!("Ann: {} Bob: {}", replies[0], replies[1]));
    let result = pc.expect("The war is over").keys("Enter").screen();
    for friend in [&mut ann, &mut bob] {
        friend.type_text(&letter(&home, "", "BULLETIN")).expect("The war is over").keys("Enter");
        assert_eq!(friend.screen(), result);
        friend.keys("g").expect("Systems");
    }
}

#[test]
fn the_later_reply_stands_in_whatever_order_they_are_opened() {
    let home = Home::new();
    host(&home).power_off();
    let (ann_home, mut ann) = join(&letter(&home, "ANN", "INVITATION"));
    let earlier = reply(&ann_home, &mut ann, &["BE11"]);
    ann.keys("Enter F2").line("BF22").screen();
    assert!(!mail(&ann_home).keys().any(|name| name.ends_with("REPLY.LTR")));
    ann.keys("F2").screen();
    let later = letter(&ann_home, "ANN", "REPLY");
    let before = mail(&home);
    for (first, second, sight) in
        [(&earlier, &later, "in place of"), (&later, &earlier, "older version")]
    {
        before.iter().for_each(|(name, text)| home.write(&format!("MAIL/{name}"), text));
        open(&home, first)
            .expect("is in")
            .type_text(second)
            .expect(sight)
            .type_text(&earlier)
            .screen();
        assert!(mail(&home).values().any(|file| file.contains(r#""ships":22"#)));
    }
}

#[test]
fn a_rival_can_take_a_seat_and_give_it_back() {
    let home = frozen("WM0");
    let mut pc = home.boot(&["warp /mail"]);
    pc.keys("Enter r")
        .expect("ANN   played by a rival")
        .keys("o")
        .line("reply")
        .expect("A rival has ANN's seat");
    pc.keys("r").keys("o").line("reply").expect("ANN's reply for year 2 is in");
}

#[test]
fn a_letter_opens_however_a_chat_has_wrapped_or_quoted_it() {
    let text = frozen("").text("MAIL/REPLY.LTR");
    let letter = text.trim();
    let pieces = Vec::from_iter(letter.as_bytes().chunks(38).map(String::from_utf8_lossy));
    for mangled in [
        format!("On Friday, Ann wrote:\r\n> > {}\r\n> Good luck.", pieces.join("\r\n> > ")),
        format!("[12:01] Ann: Here\u{2019}s mine 🚀 <https://example.org/pc/#{letter}>. Yours?"),
        format!("```\n{}\n```", pieces.join("\u{200B}\n")),
        letter.replace('+', "%2B"),
        pieces.join("%0D%0A%3E%20"),
    ] {
        open(&frozen("WM0"), &mangled).expect("ANN's reply for year 2 is in");
    }
}

#[test]
fn a_bad_letter_names_its_cause_and_changes_nothing() {
    let (host_home, ann_home, stranger) = (frozen("WM0"), frozen("WM2"), Home::new());
    host(&stranger).power_off();
    let [reply, old_reply, bulletin] =
        ["REPLY", "OLDREPLY", "BULLETIN"].map(|it| host_home.text(&format!("{it}.LTR")));
    let altered =
        [&reply[..60], if &reply[60..61] == "A" { "B" } else { "A" }, &reply[61..]].concat();
    for (home, text, cause) in [
        (&host_home, &reply[..100], "cut short"),
        (&host_home, &altered, "altered"),
        (&host_home, &reply.replace(".END", &("A".repeat(70_000) + ".END")), "too large"),
        (&host_home, &reply.replace("MAIL.1.", "MAIL.2."), "newer Dosette"),
        (&host_home, &old_reply, "reply for year 1, but it is year 2"),
        (&host_home, "See you on Friday", "no letter"),
        (&ann_home, &reply, "only the war's host"),
        (&stranger, &reply, "another war"),
        (&stranger, &bulletin, "open your invitation"),
    ] {
        let before = mail(home);
        home.write("IN.LTR", text);
        home.expect_refusal("warp in.ltr", cause);
        assert_eq!(mail(home), before, "{cause}");
    }
}

#[test]
fn nothing_is_stored_until_an_invitation_is_accepted() {
    let home = Home::new();
    open(&home, &frozen("").text("MAIL/INVITE.LTR")).expect("NOVA, ANN, BOB").keys("n").screen();
    assert!(!home.has("MAIL"));
}

#[test]
fn the_frozen_letters_and_wars_open() {
    let home = frozen("nothing");
    let mut ann = home.boot(&["warp invite.ltr"]);
    ann.keys("y")
        .keys("o")
        .line("bulletin")
        .expect("Year 2 awaits")
        .keys("Enter F3")
        .expect("B to G");
    ann.keys("F1 o").line("last").expect("The war is over").keys("Enter").expect("win");
    ann.keys("Esc o").line("bulletin").expect("for year 2, but the war is over");

    let home = frozen("WM2");
    home.boot(&["warp invite.ltr"]).expect("seat already").expect("Your reply is ready");
    assert_eq!(letter(&home, "ANN", "REPLY"), home.text("REPLY.LTR").trim());
}

#[test]
fn keys_ignore_the_seed_and_several_wars_wait_at_once() {
    let home = Home::new();
    (0..2).for_each(|_| host(&home).kill());
    let mut invitations =
        Vec::from_iter(mail(&home).into_iter().filter(|it| it.0.starts_with("ANN")).map(|it| it.1));
    invitations.dedup();
    assert_eq!(invitations.len(), 2);
    let (ann_home, mut ann) = join(&invitations[0]);
    ann.type_text(invitations[1].trim()).keys("y").expect("Welcome");
    let waiting = |home: &Home| home.run(&["resume"]).stdout.matches("ANN's turn").count();
    assert_eq!(waiting(&ann_home), 2);
    ann_home.boot(&["resume 1"]).keys("Enter F2").expect("Your reply is ready");
    assert_eq!(waiting(&ann_home), 1);
}

#[test]
fn letters_become_links_once_the_pages_address_is_given() {
    let home = Home::new();
    let mut pc = host(&home);
    pc.keys("a").line("dosette").expect("starts with https://");
    pc.keys("a").line("https://example.org/pc/?run=warp").expect("Letters are links");
    let link = letter(&home, "ANN", "INVITATION");
    assert!(link.starts_with("https://example.org/pc/#WARPMAIL.1."), "{link}");
    pc.keys("i").expect("only to ANN").expect("-INVITATION.LTR").keys("i").expect("only to BOB");
    join(&link);
}

#[test]
fn two_windows_on_one_war_never_undo_each_others_orders() {
    let home = frozen("WM0");
    let [mut one, mut other] = [(); 2].map(|()| home.boot(&["warp /mail"]));
    for pc in [&mut one, &mut other] {
        pc.keys("Enter Enter").screen();
    }
    one.line("AE5").screen();
    other.line("AF6").expect("changed in another window").keys("Enter F3").expect("A to E");
    // A paste that is no letter is not taken for commands, such as P for pass.
    other
        .keys("F1")
        .type_text("Pardon me, wrong clipboard, really")
        .expect("no letter")
        .expect("ANN   awaited");
}

#[test]
fn a_long_chat_is_never_taken_for_orders() {
    let home = frozen("WM0");
    let mut pc = home.boot(&["warp /mail"]);
    let chat = chat_with_a_reply().replace('\n', " ");
    pc.keys("Enter Enter").type_text(&chat).expect("ANN's reply for year 2 is in");
    assert!(!pc.keys("Enter F3").screen().contains("A to E"));
}

#[test]
fn a_war_that_is_brought_from_elsewhere_takes_replies_and_never_replaces_itself() {
    let home = frozen("nothing");
    home.boot(&["warp e1dfd6.wm0"]).keys("o").line("reply").expect("reply for year 2 is in");
    let before = mail(&home);
    home.expect_refusal("warp e1dfd6.wm0", "is there already");
    assert_eq!(mail(&home), before);
}

#[test]
fn deleting_a_copy_of_a_war_keeps_the_original() {
    let home = frozen("WM0");
    home.write("MAIL/COPY.WM0", home.text("MAIL/E1DFD6.WM0"));
    for _ in 0..2 {
        let before = mail(&home).len();
        home.boot(&["warp /mail"]).keys("Del y").screen();
        assert_eq!(mail(&home).len(), before - 1);
    }
}

#[test]
fn a_host_with_no_seat_plays_on_while_one_friend_skips_and_others_have_rivals() {
    let home = Home::new();
    let mut pc = home.boot(&["warp /m Ann Bob Cy Dee Eve Fay"]);
    pc.keys("Enter").expect("Pass for ANN");
    let (ann_home, mut ann) = join(&letter(&home, "ANN", "INVITATION"));
    ann.keys("Enter Shift+F2").screen();
    pc.type_text(&letter(&ann_home, "ANN", "REPLY")).expect("ANN   skipping");
    pc.keys("Down r Down r Down r Down r Down p").expect("now year 2").expect("ANN   skipping");
    ann.type_text(&letter(&home, "", "BULLETIN")).expect("year 2 needs no reply");
    assert!(!mail(&ann_home).keys().any(|name| name.ends_with("REPLY.LTR")));
    ann.keys("Enter F2").line("AG5").keys("F2").screen();
    pc.type_text(&letter(&ann_home, "ANN", "REPLY")).expect("ANN   orders are in");
}

#[test]
fn a_friend_who_has_lost_everything_watches_and_is_not_awaited() {
    let home = Home::new();
    let mut pc = home.boot(&["warp /m Ann Bob /galaxy:1"]);
    pc.keys("Enter").screen();
    let (ann_home, mut ann) = join(&letter(&home, "ANN", "INVITATION"));
    // ANN throws her ships away in small fleets, and leaves her home empty.
    ann.keys("Enter").line("BC130").line("BC130").line("BA100").keys("F7 A Enter y").screen();
    pc.type_text(&letter(&ann_home, "ANN", "REPLY")).keys("Enter").line("AB250").keys("F2 Down p");
    for _ in 0..20 {
        if pc.screen().contains("ANN   no turn") {
            break;
        }
        pc.keys("Up p Down p Enter F2");
    }
    ann.type_text(&letter(&home, "", "BULLETIN")).expect("You hold no system");
    ann.keys("Enter").expect("Watching");
    pc.keys("p Enter F2").expect("BOB   awaited").expect("ANN   no turn");
}

#[cfg(unix)]
#[test]
fn the_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    host(&home).power_off();
    assert_eq!(fs::metadata(home.drive().join("MAIL")).unwrap().permissions().mode() & 0o077, 0);
}
