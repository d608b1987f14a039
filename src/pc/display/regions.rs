//! Marking parts of the screen as buttons, as text that a phone may rewrap, or as a text field.
//!
//! A region lasts only while its cells show what they showed when it was marked. So draw first and
//! mark afterwards. Drawing something else there removes the region, with no further call.

use std::ops::Range;

use super::layout::{Pane, TextField};
use super::screen::{COLUMNS, ROWS};
use crate::pc::{Attribute, Click, Key, Rect, Screen, cp437};

/// What a click on a button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClickAction {
    /// The click presses this key.
    Key(Key),
    /// The click reaches the program as `Event::Click`, and the program decides what it means.
    Click,
    /// The click gives this text, and Enter, to the `LineInput` that is being read.
    Answer(String),
    /// The click runs this command, if the DOS prompt is waiting for one.
    Command(String),
}

impl From<Key> for ClickAction {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

/// What a region of the screen is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum RegionKind {
    /// A phone puts a button that has a label in its bottom bar, and leaves any other in its place.
    Button { action: ClickAction, label: Option<String> },
    /// Text that a phone shows instead of the region's cells. If it is a message, the phone keeps
    /// it in view above its keyboard.
    Text { pieces: Vec<(u8, String)>, is_message: bool },
    /// A text field that is being typed in. A phone shows a text box for it only while the cursor
    /// is shown at this row and column.
    Field { field: TextField, cursor: (usize, usize) },
}

/// A block of screen cells that has been marked as a button, a text field or text for a phone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Region {
    pub area: Rect,
    pub role: RegionKind,
    /// The characters that the region's cells held when it was marked. If they change, the region
    /// has been drawn over and no longer applies.
    glyphs: Vec<u8>,
}

/// The screen's buttons, text regions and layout for phones: everything about it except its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct ScreenRegions {
    regions: Vec<Region>,
    pub panes: Vec<Pane>,
    pub extra_buttons: Vec<(String, ClickAction)>,
    is_for_camera: bool,
    /// Whether the DOS prompt is waiting. At any other time, a command's button is plain text.
    takes_commands: bool,
}

impl ScreenRegions {
    /// Moves the marked regions, such as buttons, up by one row, to follow the screen as it
    /// scrolls.
    pub fn scroll(&mut self) {
        self.regions.retain(|region| region.area.top > 1);
        self.regions.iter_mut().for_each(|region| region.area.top -= 1);
        self.panes.clear();
        self.extra_buttons.clear();
        self.is_for_camera = false;
    }
}

impl Screen {
    /// Makes some cells of one row a button.
    pub fn add_button(
        &mut self,
        row: usize,
        columns: Range<usize>,
        action: impl Into<ClickAction>,
    ) {
        self.add_button_over(Rect::new(row, columns.start, 1, columns.len()), action);
    }

    /// Makes a block of cells a button. Where buttons overlap, the latest is on top.
    pub fn add_button_over(&mut self, area: Rect, action: impl Into<ClickAction>) {
        self.mark(area, RegionKind::Button { action: action.into(), label: None });
    }

    /// Makes a button that a phone moves to its bottom bar, where it reads `label`.
    pub fn add_bar_button(&mut self, area: Rect, action: impl Into<ClickAction>, label: &str) {
        self.mark(area, RegionKind::Button { action: action.into(), label: Some(label.into()) });
    }

    /// Gives a phone's bottom bar some buttons that have no place on the monitor. Each is a label
    /// with a key or an answer. They last until the screen is cleared or scrolls.
    pub fn set_extra_buttons<'a>(
        &mut self,
        buttons: impl IntoIterator<Item = (&'a str, ClickAction)>,
    ) {
        let buttons = buttons.into_iter().map(|(label, action)| (label.into(), action));
        self.description.extra_buttons = buttons.collect();
    }

    /// Removes the buttons that start in `area`, once the question that they answer has passed.
    pub fn remove_buttons(&mut self, area: Rect) {
        self.description.regions.retain(|region| {
            !(matches!(region.role, RegionKind::Button { .. })
                && area.contains(region.area.corner()))
        });
    }

    /// Forgets every button, text and pane, as when a dialog takes over the screen.
    pub fn clear_description(&mut self) {
        self.description = ScreenRegions::default();
    }

    /// Enables or disables the buttons that run a DOS command ([`ClickAction::Command`]). They
    /// should work only while the DOS prompt is waiting.
    pub fn take_commands(&mut self, takes_commands: bool) {
        self.description.takes_commands = takes_commands;
    }

    /// The areas of the buttons, whether on or off, whose commands begin with `start`.
    pub fn command_buttons(&self, start: &str) -> Vec<Rect> {
        let is_wanted = |region: &&Region| matches!(&region.role, RegionKind::Button { action: ClickAction::Command(it), .. } if it.starts_with(start));
        self.description.regions.iter().filter(is_wanted).map(|region| region.area).collect()
    }

    /// Leaves `area` and its buttons out of a phone's view. A mouse can still click them.
    pub fn hide_from_phones(&mut self, area: Rect) {
        for region in &mut self.description.regions {
            if let RegionKind::Button { label, .. } = &mut region.role {
                label.take_if(|_| area.contains(region.area.corner()));
            }
        }
        self.reword(area, &[]);
    }

    /// Makes a phone show these coloured pieces of text, wrapped to its own width, instead of
    /// `area`. With no pieces, a phone leaves the area out.
    pub fn reword(&mut self, area: Rect, pieces: &[(Attribute, &str)]) {
        self.mark(area, RegionKind::Text { pieces: for_phones(pieces), is_message: false });
    }

    /// As [`Screen::reword`], for an error or a hint that must stay in view while the user types.
    pub fn mark_message(&mut self, area: Rect, attribute: Attribute, text: &str) {
        self.mark(
            area,
            RegionKind::Text { pieces: for_phones(&[(attribute, text)]), is_message: true },
        );
    }

    /// Makes a phone show a text box instead of `area`. Place the cursor in the field first.
    pub fn mark_field(&mut self, area: Rect, field: TextField) {
        self.description.regions.retain(|region| !matches!(region.role, RegionKind::Field { .. }));
        self.mark(area, RegionKind::Field { field, cursor: self.cursor() });
    }

    /// Says which parts of the screen a phone shows, from the top down. Without this call, which
    /// lasts until the screen is cleared or scrolls, the whole screen is one [`Pane::Text`].
    pub fn stack(&mut self, panes: &[Pane]) {
        self.description.panes = panes.to_vec();
    }

    /// Says that a camera must be able to read the screen, as when it has a QR code. Monitors then
    /// leave out their scan lines, until the screen is cleared or scrolls.
    pub fn mark_for_camera(&mut self) {
        self.description.is_for_camera = true;
    }

    pub fn is_for_camera(&self) -> bool {
        self.description.is_for_camera
    }

    /// What a click does, if it is on a button.
    pub fn action_at(&self, click: Click) -> Option<&ClickAction> {
        self.buttons().rfind(|(area, _)| area.contains(click)).map(|(_, action)| action)
    }

    /// The key that a click presses, if any.
    pub fn button_at(&self, click: Click) -> Option<Key> {
        if let ClickAction::Key(key) = self.action_at(click)? { Some(*key) } else { None }
    }

    /// The columns of each button on a row, from the left.
    pub fn buttons_on(&self, row: usize) -> Vec<Range<usize>> {
        let on_row = self.buttons().filter(|(area, _)| area.top == row);
        let mut places = Vec::from_iter(on_row.map(|(area, _)| area.left..area.right() + 1));
        places.sort_by_key(|place| place.start);
        places
    }

    pub fn has_buttons(&self) -> bool {
        self.buttons().next().is_some()
    }

    /// The characters in `area`, row after row.
    pub fn text_in(&self, area: Rect) -> String {
        self.glyphs_in(area).map(cp437::picture).collect()
    }

    /// The regions that have not been drawn over, oldest first.
    pub(super) fn regions(&self) -> impl DoubleEndedIterator<Item = &Region> {
        let is_intact = |it: &&Region| self.glyphs_in(it.area).eq(it.glyphs.iter().copied());
        let is_on = |it: &&Region| {
            self.description.takes_commands
                || !matches!(it.role, RegionKind::Button { action: ClickAction::Command(_), .. })
        };
        self.description.regions.iter().filter(is_on).filter(is_intact)
    }

    fn buttons(&self) -> impl DoubleEndedIterator<Item = (Rect, &ClickAction)> {
        self.regions().filter_map(|region| match &region.role {
            RegionKind::Button { action, .. } => Some((region.area, action)),
            _ => None,
        })
    }

    /// Adds a region. It replaces any of its own kind that starts inside it, so that drawing the
    /// same thing again and again does not make the list grow.
    fn mark(&mut self, area: Rect, role: RegionKind) {
        let height = area.height.min((ROWS + 1).saturating_sub(area.top));
        let width = area.width.min((COLUMNS + 1).saturating_sub(area.left));
        let area = Rect { height, width, ..area };
        let kind = std::mem::discriminant(&role);
        self.description.regions.retain(|old| {
            std::mem::discriminant(&old.role) != kind || !area.contains(old.area.corner())
        });
        let glyphs: Vec<u8> = self.glyphs_in(area).collect();
        if !glyphs.is_empty() {
            self.description.regions.push(Region { area, role, glyphs });
        }
    }

    fn glyphs_in(&self, area: Rect) -> impl Iterator<Item = u8> {
        let lines = self.lines().iter().skip(area.top.wrapping_sub(1)).take(area.height);
        let cells =
            lines.flat_map(move |it| it.iter().skip(area.left.wrapping_sub(1)).take(area.width));
        cells.map(|cell| cell.glyph)
    }
}

/// Converts each piece to its attribute byte and its text. Private-use characters from
/// `cp437::marked` become plain ASCII, because a phone cannot show them.
fn for_phones(pieces: &[(Attribute, &str)]) -> Vec<(u8, String)> {
    let plain = |text: &str| text.chars().map(cp437::unmarked).collect();
    pieces.iter().map(|&(attribute, text)| (attribute.byte(), plain(text))).collect()
}
