use super::{numbered, see, write_sparse};
use crate::support::{Home, Machine};

fn highlighted(see: &mut Machine) -> String {
    let cells = see.cells().rows.remove(0);
    cells.iter().filter(|cell| cell.1 == 0x70).map(|cell| char::from(cell.0)).collect()
}

#[test]
fn a_hit_comes_to_the_top_and_n_finds_the_next() {
    let (_home, mut see) = see(numbered(500));
    assert_eq!(see.line("/LINE 40").row(1), "line 40");
    assert_eq!(highlighted(&mut see), "line 40");
    assert_eq!(see.keys("n").row(1), "line 400");
    assert_eq!(see.keys("F3").row(1), "line 401");
    assert_eq!(see.line("/").row(1), "line 402");
    assert_eq!(see.keys("End n").row(1), "line 40");
    see.expect("found from the top");
}

#[test]
fn a_miss_or_esc_leaves_the_page_where_it_was() {
    let (_home, mut see) = see(numbered(500));
    let page = see.keys("PgDn").screen();
    assert_eq!(see.keys("/ x Esc").screen(), page);
    see.line("/absent").expect("Not found: absent");
    assert_eq!(see.keys("Space").screen(), page);
}

#[test]
fn text_is_found_as_it_looks_even_far_along_a_line() {
    for padding in 16_380..16_386 {
        let (_home, mut see) = see(format!("{}It’s… here", "x".repeat(padding)));
        see.line("/it's... h");
        assert_eq!(highlighted(&mut see), "It's... h");
    }
}

#[test]
fn ctrl_break_stops_a_long_search() {
    let home = Home::new();
    write_sparse(&home, "first\r\n", 1 << 30, "needle");
    let mut see = home.boot(&["see", "a.txt"]);
    see.type_text("/needle").keys("Enter Ctrl+Break").expect("Search stopped").expect("first");
}
