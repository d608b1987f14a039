//! National and downloaded characters, taking text back, and what needs a later printer. Each job is
//! checked in a PDF and in a text file.

use super::{print, printed};
use crate::support::Home;

/// The job's lines, which must read the same on both kinds of paper.
#[track_caller]
fn lines(job: impl AsRef<[u8]>) -> Vec<String> {
    let home = Home::new();
    print(&home, &mut home.boot(&[]), &job);
    let in_pdf = printed(&job).remove(0).lines;
    assert_eq!(home.printed(1).split('\x0C').next().unwrap().trim_end(), in_pdf.join("\n"));
    in_pdf
}

#[test]
fn national_sets() {
    assert_eq!(lines("\x1BR\x02Gr}~e aus K|ln\x1BR\0 {|}"), ["Grüße aus Köln {|}"]);
    assert_eq!(lines("\x1BR\x01d{j@ ]\x1BR\x03 #5\x1BR\x07 ]a|o?\x1B@ #"), ["déjà § £5 ¿año? #"]);
    assert_eq!(lines("\x1BR\x04S|ren \\st\x1BR\x05 $\x1BR\x7F $"), ["Søren Øst ¤ ¤"]);
    assert_eq!(lines("\x1BI1\x11\x1A\x1C\x1BI0\x1A"), ["äü"]);
    assert_eq!(printed("\x1BR\x01~")[0].image_dots.len(), 2, "the two dots of a diaeresis");
}

#[test]
fn a_national_set_arrives_by_every_command_and_ends_with_its_job() {
    for command in ["copy job.prn prn", "print job.prn", "type job.prn>prn"] {
        let home = Home::new();
        home.write("JOB.PRN", "\x1BR\x02Gr}~e\r\n");
        print(&home, home.boot(&[]).line(command).expect_no("Left out"), "{}");
        assert_eq!(home.printed(1), "Grüße\n\x0C{}\n\x0C", "{command}");
    }
}

#[test]
fn vertical_tabs() {
    assert_eq!(lines("Top\r\x1BB\x02\x05\0\x0Btwo\x0Bfive"), ["Top", "", "two", "", "", "five"]);
    assert_eq!(lines("\x1BB\x02\0\x1Bb\x01\x03\0\x1B/\x01a\x0Bb"), ["a", "", "", "b"]);
    assert_eq!(lines("a\x0Bb"), ["a", "b"], "with no stops, it is a line feed");
    assert_eq!(printed("\x1BB\x02\0a\x0Bb\x0Bc")[1].lines, ["c"], "past the last, a form feed");
}

#[test]
fn del_and_can_take_back_only_what_is_not_yet_printed() {
    assert_eq!(
        lines("cars\x7F\x7Ft\r\n\x7F\x7Fwrong\x18right\r\n\x18end"),
        ["cat", "right", "end"]
    );
    assert_eq!(printed("\x1BMwrong\x18right")[0].runs[0].pitch, 60, "CAN leaves the codes");
    let long = format!("{}wrong\x18right", "line\r\n".repeat(10_922));
    assert_eq!(printed(long).last().unwrap().lines.last().unwrap(), "right");
}

#[test]
fn nine_pin_images_and_reassigned_modes() {
    let page = &printed(b"\x1B^\x01\x02\0\x80\x00\x01\xFFa")[0];
    assert_eq!(page.image_dots, [(0, 0), (6, 70), (6, 80)]);
    assert_eq!(page.runs[0].left, 12);
    assert_eq!(printed(b"\x1B?K\x03\x1BK\x02\0\x80\x80")[0].image_dots, [(0, 0), (3, 0)]);
}

#[test]
fn downloaded_characters_print_their_own_dots_and_read_as_their_letters() {
    let design = |attributes: u8| [attributes, 0x80, 0, 0x01, 0, 0, 0, 0, 0, 0, 0, 0];
    let download = [&b"\x1B&\0AB"[..], &design(0x8B), &design(0x0B)].concat();
    let job = [&download[..], b"A\x1B%\x01\0ABC\x1B%\0\0A"].concat();
    assert_eq!(lines(&job), ["AABCA"]);
    assert_eq!(printed(&job)[0].image_dots, [(72, 0), (84, 70), (144, 10), (156, 80)]);
    let dots = |text: &[u8]| printed([&download[..], text].concat())[0].image_dots.len();
    assert_eq!(dots(b"\x1B%1\x1BEA"), 4, "emphasis strikes each dot twice");
    assert_eq!(dots(b"\x1B:\0\0\0\x1B%1A"), 0, "the built-in characters were copied over them");
}

#[test]
fn what_needs_a_later_printer_is_named_and_the_rest_is_printed() {
    for (code, name) in [
        (&b"\x1B*\x21\x01\0xyz"[..], "a 24-pin picture"),
        (b"\x1B*\x48\x01\0uvwxyz", "a 48-dot picture"),
        (b"\x1B.\0\x0A\x0A\x01\x10\0xy", "an ink-jet picture"),
        (b"\x1B.\x01\x0A\x0A\x01\x28\0\x01xy\xFEz", "an ink-jet picture"),
        (b"\x1Br\x02", "colour"),
    ] {
        let home = Home::new();
        let mut machine = home.boot(&[]);
        print(&home, &mut machine, [b"a", code, b"b"].concat());
        machine.expect(&format!("an FX-80 cannot print it: {name}")).line("cls");
        print(&home, &mut machine, "\x1Br\0c");
        machine.expect_no("cannot print");
        assert_eq!(home.printed(1), "ab\n\x0Cc\n\x0C", "{name}");
    }
}

#[test]
fn a_picture_that_a_text_file_cannot_hold_points_to_pdf() {
    let home = Home::new();
    let mut machine = home.boot(&[]);
    print(&home, &mut machine, b"\x1BK\x02\0xy");
    machine.expect("Use --lpt1 name.pdf").line("cls");
    print(&home, &mut machine, "words");
    machine.expect_no("pictures");
}
