//! What a link to the browser's page may ask for, as in `?run=warp+/w&seed=7`.
//!
//! A link comes from a stranger, so its command is put together from a list of harmless words and
//! is never passed on as it came.

use crate::devices::built_in::first_boot_files;
use crate::devices::video::Adapter;

/// The programs that a link may start. Each has the switches that neither write a file nor open a
/// shell, and the extension of the sample files that the link may name.
const ALLOWED: [(&str, &[&str], Option<&str>); 5] = [
    ("WARP", &["C", "S", "W", "F"], None),
    ("ALFIE", &["PARTY", "LAST"], Some("FIL")),
    ("PINS", &[], Some("BCF")),
    ("P", &[], Some("BCF")),
    ("BBASE", &[], Some("BCF")),
];
const MOST_CHARACTERS: usize = 100;
/// The largest number that WARP's `/GALAXY:` takes.
const LAST_GALAXY: u64 = 999_999;

/// The parts of the page's address that are safe to obey.
#[derive(Default)]
pub struct UrlOptions {
    pub command: Option<String>,
    pub seed: Option<u64>,
    pub adapter: Option<Adapter>,
    /// Messages that say which parts were refused. They never quote the link, which is a stranger's
    /// text.
    pub complaints: Vec<&'static str>,
}

impl UrlOptions {
    /// Reads the names and values in the query of the page's address. Unknown names are ignored,
    /// because sites add their own to the links that people share.
    pub fn read(query: &[(String, String)]) -> Self {
        let (mut link, mut galaxy) = (Self::default(), None);
        for (name, value) in query {
            let (is_good, complaint) = match name.to_ascii_lowercase().as_str() {
                "run" => {
                    link.command = harmless_command(value);
                    let complaint = "The link's command was not run. A link can only start WARP, \
                        ALFIE, PINS or BBASE, with switches that change nothing.";
                    (link.command.is_some(), complaint)
                }
                "seed" => {
                    link.seed = value.trim().parse().ok();
                    (
                        link.seed.is_some(),
                        "The link's seed is not a whole number, and was not used.",
                    )
                }
                "galaxy" => {
                    galaxy = value.trim().parse().ok().filter(|it| (1..=LAST_GALAXY).contains(it));
                    let complaint = "The link's galaxy is not from 1 to 999999, and was not used.";
                    (galaxy.is_some(), complaint)
                }
                "adapter" => {
                    let adapters =
                        [("cga", Adapter::Cga), ("ega", Adapter::Ega), ("mono", Adapter::Mono)];
                    let named = adapters.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
                    link.adapter = named.map(|&(_, adapter)| adapter);
                    (
                        link.adapter.is_some(),
                        "The link's adapter is not cga, ega or mono, and was not used.",
                    )
                }
                _ => continue,
            };
            if !is_good && !link.complaints.contains(&complaint) {
                link.complaints.push(complaint);
            }
        }
        link.choose_galaxy(galaxy);
        link
    }

    /// Fixes the galaxy (the numbered star map), so that all who open the link get the same WARP
    /// game. A link with only a galaxy starts WARP's war room, its `/W` mode.
    fn choose_galaxy(&mut self, galaxy: Option<u64>) {
        if galaxy.is_some() && self.complaints.is_empty() {
            self.command.get_or_insert_with(|| "Z:WARP /W".into());
        }
        let Some(command) = self.command.as_mut().filter(|it| it.starts_with("Z:WARP")) else {
            return;
        };
        // The setup form of `WARP /W` would offer this week's galaxy (numbered star map), so the
        // link must name one to stay the same. A war that starts without the form gets its galaxy
        // from the seed.
        let shows_form = command.contains("/W") && !command.contains("/S");
        let seeds_galaxy = self.seed.map(|seed| seed.wrapping_sub(1) % LAST_GALAXY + 1);
        if let Some(number) = galaxy.or(seeds_galaxy.filter(|_| shows_form)) {
            *command += &format!(" /GALAXY:{number}");
        }
    }
}

fn harmless_command(asked: &str) -> Option<String> {
    let asked =
        (asked.len() <= MOST_CHARACTERS).then(|| asked.to_ascii_uppercase().replace('/', " /"))?;
    let words: Vec<&str> = asked.split(' ').filter(|word| !word.is_empty()).collect();
    let (program, rest) = words.split_first()?;
    let &(_, switches, extension) = ALLOWED.iter().find(|(name, ..)| name == program)?;
    let is_allowed = |word: &&str| match (word.strip_prefix('/'), extension) {
        (Some(switch), _) => switches.contains(&switch) || *program == "WARP" && is_rivals(switch),
        (None, Some(extension)) => {
            first_boot_files().any(|(name, _)| name == format!("{word}.{extension}"))
        }
        (None, None) => false,
    };
    // Naming drive Z: keeps a batch file on C: from running in place of the program.
    rest.iter().all(is_allowed).then(|| format!("Z:{}", words.join(" ")))
}

/// Whether a switch is WARP's `/Rn`, which adds computer rivals.
fn is_rivals(switch: &str) -> bool {
    matches!(switch.as_bytes(), [b'R', b'1'..=b'5'] | [b'R', b'1'..=b'5', b'E' | b'N' | b'H'])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(name: &str, value: &str) -> UrlOptions {
        UrlOptions::read(&[("from".into(), "a friend".into()), (name.into(), value.into())])
    }

    #[test]
    fn a_link_starts_a_program_with_its_harmless_switches() {
        for (asked, command) in [
            ("warp /w", "Z:WARP /W"),
            (" Warp/c/r2h ", "Z:WARP /C /R2H"),
            ("alfie /party recipe", "Z:ALFIE /PARTY RECIPE"),
            ("pins kase", "Z:PINS KASE"),
        ] {
            let link = read("run", asked);
            assert_eq!((link.command.as_deref(), link.complaints.len()), (Some(command), 0));
        }
        assert_eq!(read("seed", "18446744073709551615").seed, Some(u64::MAX));
        assert_eq!(read("Adapter", "EGA").adapter, Some(Adapter::Ega));
    }

    #[test]
    fn a_seed_or_a_galaxy_fixes_the_map() {
        for (query, command) in [
            ("galaxy=42", "Z:WARP /W /GALAXY:42"),
            ("galaxy=42&seed=7&run=warp /s", "Z:WARP /S /GALAXY:42"),
            ("run=warp /w /r2&seed=7", "Z:WARP /W /R2 /GALAXY:7"),
            ("run=warp /w&seed=1000000", "Z:WARP /W /GALAXY:1"),
            ("run=warp /w /s&seed=7", "Z:WARP /W /S"),
            ("run=alfie&seed=7&galaxy=42", "Z:ALFIE"),
        ] {
            let pairs = query.split('&').flat_map(|pair| pair.split_once('='));
            let query = Vec::from_iter(pairs.map(|(name, value)| (name.into(), value.into())));
            assert_eq!(UrlOptions::read(&query).command.as_deref(), Some(command));
        }
    }

    #[test]
    fn anything_else_is_refused_with_a_reason() {
        let commands = "|del *.*|command|ted a|warp > a|warp /d|warp /l|warp /p|warp\ndel a|warp\t/c\
            |alfie con|alfie %comspec%|pins kase /hdcp:1,1|bbase /sort kase|bbase /export kase a|warp.bat";
        let commands = commands.split('|').chain(["warp | more"]).map(|command| ("run", command));
        let others = [("seed", "-1"), ("adapter", "vga"), ("galaxy", "0"), ("galaxy", "1 /d")];
        for (name, value) in commands.chain(others) {
            let UrlOptions { command, seed, adapter, complaints } = read(name, value);
            assert_eq!(
                (command, seed, adapter, complaints.len()),
                (None, None, None, 1),
                "{value}"
            );
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn a_command_has_only_letters_digits_blanks_and_slashes(
            asked in "(warp|alfie|p|bbase)( |/|/c|/w|/r1|kase|recipe|[<>|%\"\r\n&;=.→]){0,4}",
        ) {
            let command = read("run", &asked).command.unwrap_or("Z:".into());
            prop_assert!(command[2..].chars().all(|c| c.is_ascii_alphanumeric() || " /".contains(c)));
        }
    }
}
