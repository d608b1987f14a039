//! The display adapters.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Adapter {
    /// 16 colours, 8x8 letters
    #[default]
    Cga,
    /// 16 colours, 8x14 letters
    Ega,
    /// Green, with bright, underline and reverse
    Mono,
}
