//! A box with a caption in its top border.

use crate::pc::{Attribute, Border, Rect, Screen};

/// The border and colours of a box with a caption.
#[derive(Clone, Copy)]
pub struct Panel {
    pub border: Border,
    pub frame: Attribute,
    pub inside: Attribute,
    pub caption: Attribute,
}

impl Panel {
    /// A panel whose inside has the colours of its frame.
    pub const fn new(border: Border, frame: Attribute, caption: Attribute) -> Self {
        Self { border, frame, inside: frame, caption }
    }

    pub fn draw(&self, screen: &mut Screen, area: Rect, caption: &str) {
        screen.panel(area, self.border, self.frame);
        let inside = Rect::new(area.top + 1, area.left + 1, area.height - 2, area.width - 2);
        screen.fill(inside, self.inside, ' ');
        screen.put(area.top, area.left + 2, self.caption, &format!(" {caption} "));
    }
}
