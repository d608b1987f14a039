//! Files that a newer Dosette stored are left alone, however much their form has changed.

use crate::support::Home;

#[test]
fn a_newer_file_of_aliases_is_not_replaced_but_a_damaged_one_is() {
    const ALIASES: &str = ".dosette/aliases.json";
    for (content, is_kept) in [
        (r#"{"version":2,"directories":{}}"#, true),
        (r#"{"folders":[1,2],"version":99999999999}"#, true),
        ("\u{FEFF}{\"version\":\"2.0\"}", true),
        (r#"{"version":1,"direc"#, false),
    ] {
        let home = Home::new();
        home.write(ALIASES, content);
        home.write("long name b.txt", "second");
        let mut machine = home.boot(&[]);
        machine.line("DIR *.TXT").line("ECHO first> \"long name a.txt\"");
        machine.line("CLS").line("TYPE LONGNA~1.TXT").expect("second");
        assert_eq!(home.text(ALIASES) == content, is_kept, "{content}");
    }
}

#[test]
fn newer_recovery_files_stay_where_they_are() {
    let content = r#"{"version":2,"sections":[]}"#;
    let names =
        ["ALFIE-1.json", "ALFIE.HISTORY-1.json", "ALFIE.aside", "TED-1.json", "WARP-1.json"];
    let paths = names.map(|name| format!(".dosette/recovery/{name}"));
    let home = Home::new();
    paths.iter().for_each(|path| home.write(path, content));
    home.write("TALE.FIL", "A @n.");
    home.boot(&["ALFIE"]).expect("newer Dosette");
    home.boot(&["ALFIE TALE"]).line("tuba").keys("Space").expect("A tuba.").keys("q").screen();
    home.boot(&["TED"]).expect("newer Dosette").type_text("text").screen();
    home.boot(&["WARP"]).expect("too new");
    home.boot(&["RESUME 1 /DISCARD"]).line("y").screen();
    paths.iter().for_each(|path| assert_eq!(home.text(path), content, "{path}"));
}
