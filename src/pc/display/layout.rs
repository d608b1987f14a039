//! What a phone is told about a screen besides its cells. `web/phone/view.js` is the reader.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::regions::{ClickAction, RegionKind};
use crate::pc::{Attribute, Key, Rect, Screen, Stroke};

/// The text that marks a yes-or-no question. A phone shows Yes and No buttons for any question that
/// contains it.
pub const YES_OR_NO: &str = "(Y/N)";

/// A part of the screen, which a phone shows across its whole width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Pane {
    /// An area that a phone shows with every cell in its place, as a table or a graph needs. Up to
    /// 51 columns are readable on an upright phone. A tap presses the nearest button.
    Grid(Rect),
    /// A grid whose cells are drawn nearly square, so that distances are true in any direction.
    Map(Rect),
    /// An area that a phone rearranges as text: frames and empty rows are dropped, long rows wrap,
    /// and buttons grow to fit a finger.
    Text(Rect),
}

/// A question that is being answered, and the answer so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextField {
    pub question: String,
    pub text: String,
    /// How many characters come before the caret.
    pub caret: usize,
    /// The most characters that the field takes.
    pub limit: usize,
    /// Whether the text is a suggestion, which typing replaces.
    pub is_offer: bool,
}

/// The description of a screen's panes, buttons and text field that is sent to a phone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PhoneLayout {
    panes: Vec<Pane>,
    /// The areas of the buttons that a phone leaves in place, and does not move to its bottom bar.
    /// Where they overlap, the later ones are on top.
    buttons: Vec<Rect>,
    /// The label and the effect of each button in the bottom bar.
    bar: Vec<(String, BarButtonInput)>,
    /// The areas of the screen that a phone replaces with other text. Each piece of that text has
    /// its colour attribute byte.
    texts: Vec<(Rect, Vec<(u8, String)>)>,
    messages: Vec<(Rect, Vec<(u8, String)>)>,
    field: Option<(Rect, TextField)>,
    /// The cursor's row and column, if it is shown outside any field, as in an editor.
    caret: Option<(usize, usize)>,
}

impl PhoneLayout {
    /// Returns the layout's fields that differ from `old`, by name, so that a phone is sent only
    /// those. A key press usually changes only one or two.
    pub fn changes_from(&self, old: &Self) -> Map<String, Value> {
        let old = json!(old);
        let Value::Object(mut parts) = json!(self) else { return Map::new() };
        parts.retain(|name, part| old[name] != *part);
        parts
    }
}

/// What a phone sends when a button in its bar is pressed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
enum BarButtonInput {
    Click(Rect),
    /// The button presses this key, which is named as in a script, such as `Enter`.
    Key(String),
    /// The button gives this text as the answer to the current question, and then presses Enter.
    Answer(String),
}

impl Screen {
    pub fn layout(&self) -> PhoneLayout {
        let mut layout =
            PhoneLayout { panes: self.description.panes.clone(), ..PhoneLayout::default() };
        layout.caret = self.cursor_shown().then(|| self.cursor());
        let mut bar = Vec::new();
        for region in self.regions() {
            let area = region.area;
            match region.role.clone() {
                RegionKind::Button { label: None, .. } => layout.buttons.push(area),
                RegionKind::Button { label: Some(label), action } => {
                    bar.push((label, area, action))
                }
                RegionKind::Text { pieces, is_message: false } => layout.texts.push((area, pieces)),
                RegionKind::Text { pieces, is_message: true } => {
                    layout.messages.push((area, pieces))
                }
                RegionKind::Field { field, cursor }
                    if self.cursor_shown() && cursor == self.cursor() =>
                {
                    (layout.field, layout.caret) = (Some((area, field)), None);
                }
                RegionKind::Field { .. } => {}
            }
        }
        // A phone answers a "(Y/N)" question with Yes and No buttons, so it needs no text box or
        // Enter.
        if let Some((area, field)) = layout.field.take_if(|it| it.1.question.contains(YES_OR_NO)) {
            let question = field.question.replace(&format!(" {YES_OR_NO}"), "");
            layout.messages.push((area, vec![(Attribute::BRIGHT.byte(), question)]));
            let enter_buttons = bar.extract_if(.., |it| it.2 == ClickAction::Key(Key::ENTER));
            layout.texts.extend(enter_buttons.map(|(_, area, _)| (area, Vec::new())));
        }
        // A cursor that waits at "-- More --" or beside Y and N is not asking for text, so the
        // phone is not told of it.
        layout.caret.take_if(|&mut (row, _)| bar.iter().any(|(_, area, _)| area.top == row));
        bar.sort_by_key(|(_, area, _)| (area.top, area.left));
        bar.dedup_by(|(.., action), (.., before)| {
            action == before && *action != ClickAction::Click
        });
        layout
            .bar
            .extend(bar.into_iter().map(|(label, area, _)| (label, BarButtonInput::Click(area))));
        for (label, action) in self.description.extra_buttons.iter().cloned() {
            let press = match action {
                ClickAction::Key(key) => BarButtonInput::Key(Stroke::Key(key).name()),
                ClickAction::Answer(text) | ClickAction::Command(text) => {
                    BarButtonInput::Answer(text)
                }
                ClickAction::Click => continue,
            };
            layout.bar.push((label, press));
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::pc::Click;

    #[test]
    fn a_mark_moves_with_its_cells_and_ends_when_they_change() {
        let mut screen = Screen::default();
        screen.put(5, 3, Attribute::NORMAL, "Play  Quit");
        screen.add_button(5, 3..7, Key::ENTER);
        screen.add_bar_button(Rect::new(5, 9, 1, 4), Key::ESC, "Leave");
        screen.scroll(Attribute::NORMAL);
        let before = screen.layout();
        assert_eq!(json!(before.bar), json!([["Leave", { "click": [4, 9, 1, 4] }]]));
        assert_eq!(screen.button_at(Click { row: 4, column: 6 }), Some(Key::ENTER));
        screen.put(4, 3, Attribute::NORMAL, "Pray");
        assert_eq!(screen.button_at(Click { row: 4, column: 6 }), None);
        assert_eq!(json!(screen.layout().changes_from(&before)), json!({ "buttons": [] }));
    }

    #[test]
    fn a_question_of_yes_or_no_shows_nothing_of_the_enter_key() {
        let mut screen = Screen::default();
        screen.put(1, 1, Attribute::NORMAL, "Sure (Y/N)?");
        screen.put(25, 1, Attribute::NORMAL, "Enter Answer");
        screen.add_bar_button(Rect::new(25, 1, 1, 12), Key::ENTER, "Answer");
        let (question, text) = ("Sure (Y/N)?".into(), String::new());
        let field = TextField { question, text, caret: 0, limit: 3, is_offer: false };
        screen.show_cursor(true);
        screen.mark_field(Rect::row(1), field);
        let layout = screen.layout();
        assert_eq!(json!([layout.bar, layout.texts]), json!([[], [[[25, 1, 1, 12], []]]]));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn a_phone_is_sent_only_areas_on_the_screen_and_each_once(
            areas in prop::collection::vec((1..30_usize, 1..90_usize, 0..30_usize, 0..90_usize), 1..8),
        ) {
            let mut screen = Screen::default();
            for &(top, left, height, width) in areas.iter().chain(&areas) {
                screen.add_button_over(Rect::new(top, left, height, width), ClickAction::Click);
            }
            let buttons = screen.layout().buttons;
            prop_assert!(buttons.len() <= areas.len());
            for area in buttons {
                let far_corner = Click { row: area.bottom(), column: area.right() };
                prop_assert!(Rect::SCREEN.contains(area.corner()) && Rect::SCREEN.contains(far_corner));
            }
        }
    }
}
