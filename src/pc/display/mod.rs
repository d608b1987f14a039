//! The text screen: its cells, their colours, and what the parts of it mean.
//!
//! A monitor needs only the cells. A mouse also needs to know which cells are buttons, and a phone,
//! which is too narrow for 80 columns, needs to know how it may rearrange them. So the code that
//! draws a part of the screen also marks it as one of the [`regions`], and a phone is sent those
//! as a [`layout`].

pub mod attribute;
pub mod layout;
pub mod regions;
pub mod screen;
