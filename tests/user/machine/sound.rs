//! The speaker, heard through `--speaker`.

use crate::support::Home;

const RATE: f64 = 48_000.0;

/// The samples in the capture.
pub fn heard(home: &Home) -> Vec<i16> {
    let wav = hound::WavReader::open(home.path().join("heard.wav")).unwrap();
    assert_eq!((wav.spec().channels, f64::from(wav.spec().sample_rate)), (1, RATE));
    wav.into_samples().map(Result::unwrap).collect()
}

fn milliseconds(samples: &[i16]) -> f64 {
    samples.len() as f64 * 1000.0 / RATE
}

/// The size of the part of `samples` that is at this frequency.
fn strength(samples: &[i16], hertz: f64) -> f64 {
    let phase = |at: usize| std::f64::consts::TAU * hertz * at as f64 / RATE;
    let sum = |wave: fn(f64) -> f64| -> f64 {
        samples.iter().enumerate().map(|(at, &level)| f64::from(level) * wave(phase(at))).sum()
    };
    sum(f64::sin).hypot(sum(f64::cos))
}

#[test]
fn bel_is_the_bioss_square_wave_through_a_small_cone() {
    let home = Home::new();
    home.boot(&["--speaker", "heard.wav"]).type_text("echo ").keys("Ctrl+g Enter").expect(">");
    let beep = heard(&home);
    assert_eq!(milliseconds(&beep), 484.0);
    let rises: Vec<usize> =
        (1..beep.len()).filter(|&at| beep[at - 1] < 0 && beep[at] >= 0).collect();
    let hertz = (rises.len() - 1) as f64 * RATE / (rises[rises.len() - 1] - rises[0]) as f64;
    assert!((hertz - 896.5).abs() < 0.3, "{hertz}");
    let harmonic = |number: f64| strength(&beep, hertz * number) / strength(&beep, hertz);
    assert!(harmonic(2.0) < 0.01 && (harmonic(3.0) - 1.0 / 3.0).abs() < 0.02);
    assert!(harmonic(11.0) < 0.1 / 11.0);
}

#[test]
fn each_bel_that_reaches_the_screen_is_heard_unless_the_sound_is_off() {
    let home = Home::new();
    home.write("BELLS.TXT", "\x07one\x07two\x07");
    for (level, command, beeps) in [
        ("beeps", "type bells.txt", 3.0),
        ("all", "copy bells.txt con", 3.0),
        ("off", "type bells.txt", 0.0),
        ("beeps", "type bells.txt > nul", 0.0),
    ] {
        let run = home.run(&["--speaker", "heard.wav", "--sound", level, command]);
        assert_eq!((run.status, run.stdout.contains('\x07')), (Some(0), false));
        assert_eq!(milliseconds(&heard(&home)), 484.0 * beeps, "{level} {command}");
    }
}

#[test]
fn a_sound_takes_none_of_a_scripts_time() {
    let home = Home::new();
    home.write("BELLS.TXT", "\x07".repeat(9));
    let screen = |level| {
        home.boot(&["--speaker", "heard.wav", "--sound", level])
            .line("type bells.txt")
            .line("time")
            .screen()
    };
    assert_eq!(screen("off"), screen("all"));
}

#[test]
fn a_capture_has_a_limit_and_replaces_only_a_wav_file() {
    let home = Home::new();
    home.write("BELLS.TXT", "\x07".repeat(100_000));
    let run = home.run(&["--speaker", "heard.wav", "type bells.txt"]);
    assert!(run.stderr.contains("heard.wav stop early: the limit is 10 minutes"), "{}", run.stderr);
    assert_eq!(
        hound::WavReader::open(home.path().join("heard.wav")).unwrap().duration() / 48_000,
        600
    );
    let run = home.run(&["--speaker", "c/BELLS.TXT", "ver"]);
    assert_eq!((run.status, home.bytes("BELLS.TXT").len()), (Some(2), 100_000));
    let run = home.run(&["--speaker", "none/heard.wav", "ver"]);
    assert!(run.stderr.contains("name another file with --speaker"), "{}", run.stderr);
}

#[test]
fn the_programs_and_the_printer_are_heard_only_with_sound_all() {
    let years = |count| "key F2\n".repeat(count);
    for (command, steps, wanted) in [
        ("echo x > prn", "".into(), Some(600.0)),
        ("alfie recipe", "key Tab Enter\n".repeat(15) + "key Space\n", Some(540.0)),
        ("bbase ben", "key e Enter\ntype X 9/ X\n".into(), Some(2.0 * 230.0)),
        ("warp /w /r1e", "key Enter\n".to_string() + &years(40), None),
        ("warp /s", "line y\nkey 1\nline AB50\n".to_string() + &years(20), None),
    ] {
        let length = |level| {
            let home = Home::new();
            let run = home.script(&["--speaker", "heard.wav", "--sound", level, command], &steps);
            assert_eq!(run.status, Some(0), "{command}: {}", run.stderr);
            milliseconds(&heard(&home))
        };
        let heard = length("all");
        assert!(wanted.map_or(heard > 0.0, |wanted| heard == wanted), "{command}: {heard}");
        assert_eq!(length("beeps"), 0.0, "{command}");
    }
}

#[test]
fn the_drive_spins_up_at_power_on_and_seeks_only_when_it_is_used() {
    let home = Home::new();
    home.write("AUTOEXEC.BAT", "");
    let after = |level, steps| {
        home.script(&["--speaker", "heard.wav", "--sound", level], steps);
        heard(&home)
    };
    let boot = after("all", "");
    // The motor's hum is at twice the platters' 60 turns a second, once they are up to speed.
    let hum = |second: f64| strength(&boot[(second * RATE) as usize..][..9600], 120.0);
    assert!(hum(2.0) > 10.0 * hum(0.1));
    assert_eq!(after("all", "line echo idle").len(), boot.len());
    let seek = after("all", "line type config.sys").split_off(boot.len());
    assert!(milliseconds(&seek) == 160.0 && seek.iter().any(|&level| level > 1000));
    assert!(after("beeps", "line type config.sys").is_empty());
}
