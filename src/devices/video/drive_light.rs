//! The hard disk's light, which shows below the picture's right corner while the disk is in use.

use super::geometry::Area;

const RED: u32 = 0xFF3820;
const RIM: u32 = 0x701408;

/// Where the light is: in the border below the `text`, or over its corner if there is no border.
pub fn area(picture: &Area, text: &Area) -> Area {
    let (width, height) = (text.x.len() / 40, text.y.len() / 80);
    let bottom = picture.y.end.min(text.y.end + 2 * height);
    Area { x: text.x.end - width..text.x.end, y: bottom - height..bottom }
}

/// Paints a `part` of the `light`, with one slice of `rows` for each of the part's rows.
pub fn paint<'a>(light: &Area, part: &Area, rows: impl Iterator<Item = &'a mut [u32]>) {
    for (y, row) in part.y.clone().zip(rows) {
        for (x, pixel) in part.x.clone().zip(row) {
            let is_rim = [light.x.start, light.x.end - 1].contains(&x)
                || [light.y.start, light.y.end - 1].contains(&y);
            *pixel = if is_rim { RIM } else { RED };
        }
    }
}
