//! MODE: sets up the screen or a printer.

use crate::pc::{Device, ErrorLevel, FileOrDevice, Pc, Port, Program, Result};

pub const PROGRAM: Program = Program {
    file: "MODE.COM",
    title: "MODE",
    usage: "Sets up the screen or a printer.\n\n\
            MODE CO80 | BW80 | MONO | 80\n\
            MODE LPT1:[80 | 132][,[6 | 8][,P]]\n\n  \
            CO80        clears the screen, and shows colours\n  \
            BW80, MONO  clear the screen, and show no colours until CO80 or a reboot\n  \
            80, 132     characters in a printed line; 132 is condensed print\n  \
            6, 8        printed lines to an inch",
    run,
};

const INVALID: &str = "Invalid parameters";

fn run(pc: &mut Pc, tail: &str) -> Result<ErrorLevel> {
    let tail = tail.to_ascii_uppercase().replace([' ', '\t'], "");
    match (tail.strip_prefix("LPT1"), tail.strip_prefix("LPT2")) {
        (Some(settings), _) => set_up_printer(pc, Port::Lpt1, settings)?,
        (_, Some(settings)) => set_up_printer(pc, Port::Lpt2, settings)?,
        _ => set_up_screen(pc, &tail)?,
    }
    Ok(ErrorLevel::OK)
}

fn set_up_screen(pc: &mut Pc, mode: &str) -> Result<()> {
    match mode {
        "CO80" => pc.show_colours(true),
        "BW80" | "MONO" => pc.show_colours(false),
        "80" => {}
        "40" | "CO40" | "BW40" => {
            return Err(format!("{INVALID}: the screen has 80 columns only").into());
        }
        _ if mode.starts_with("COM") => return Err("Illegal device name".into()),
        _ => return Err(INVALID.into()),
    }
    pc.clear_console();
    Ok(())
}

fn set_up_printer(pc: &mut Pc, port: Port, settings: &str) -> Result<()> {
    let mut settings = settings.strip_prefix(':').unwrap_or(settings).splitn(3, ',');
    let [width, spacing, retry] = [(); 3].map(|()| settings.next().unwrap_or_default());
    // These are the Epson's codes: SI and DC2 start and end condensed print, and Esc 0 and Esc 2
    // give eight and six lines to an inch.
    let width_code = match width {
        "" => "",
        "80" => "\x12",
        "132" => "\x0F",
        _ => return Err(INVALID.into()),
    };
    let spacing_code = match spacing {
        "" => "",
        "6" => "\x1B2",
        "8" => "\x1B0",
        _ => return Err(INVALID.into()),
    };
    let retry = match retry {
        "" => "No",
        "P" => "Infinite",
        _ => return Err(INVALID.into()),
    };
    pc.save(
        &FileOrDevice::Device(Device::Printer(port)),
        [width_code, spacing_code].concat().as_bytes(),
    )?;
    let name = format!("LPT{}:", port as usize + 1);
    pc.print_line(&format!("\n{name} not rerouted"))?;
    if !width.is_empty() {
        pc.print_line(&format!("\n{name} set for {width}"))?;
    }
    if !spacing.is_empty() {
        pc.print_line("\nPrinter lines per inch set")?;
    }
    pc.print_line(&format!("\n{retry} retry on parallel printer time-out"))
}
