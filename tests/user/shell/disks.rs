//! TREE, ATTRIB, CHKDSK and drive A:.

use super::{batch, check, drive, said};

#[test]
fn tree_lists_each_directory_as_dos_3_did() {
    let home = drive(&[("TOP.TXT", ""), ("A/B/.keep", ""), ("A/C/X", ""), ("A/C/LONGER.DOC", "")]);
    let expected = r"
DIRECTORY PATH LISTING


Path: \A

Sub-directories:  B
                  C


Path: \A\B

Sub-directories:  None


Path: \A\C

Sub-directories:  None

";
    assert_eq!(batch(&home, "CD A\\B\nTREE"), expected);
    let files = said(&home, "TREE C: /F");
    assert!(files.contains("Files:            LONGER  .DOC\n                  X\n"), "{files}");
    assert!(files.contains("TOP     .TXT") && files.contains("Files:            None"), "{files}");
    check(
        &home,
        &[
            (
                "TREE Z:",
                "\nDIRECTORY PATH LISTING FOR VOLUME DOSETTE\n\nNo sub-directories exist\n",
            ),
            ("TREE Q:", "Invalid drive specification\n"),
            ("TREE NONE", "Invalid path\n"),
            ("TREE /X", "Invalid parameter\n"),
        ],
    );
}

#[cfg(unix)]
#[test]
fn links_that_lead_round_in_a_circle_are_followed_once() {
    let home = drive(&[("A/FILE", "x")]);
    for name in ["A/UP", "A/OVER"] {
        std::os::unix::fs::symlink("..", home.drive().join(name)).unwrap();
    }
    assert_eq!(said(&home, "TREE").matches("Path:").count(), 3);
    assert!(said(&home, "CHKDSK").contains(" in 1 user files"));
}

#[test]
fn attrib_protects_a_file_until_it_is_cleared() {
    let home = drive(&[("A.TXT", "a"), ("SUB/B.TXT", "b"), ("SUB/C", "")]);
    let permissions = || std::fs::metadata(home.drive().join("A.TXT")).unwrap().permissions();
    #[cfg(unix)]
    let before = permissions();
    check(
        &home,
        &[
            ("attrib +r *.txt /s", ""),
            ("ATTRIB SUB", "  A    R     C:\\SUB\\B.TXT\n  A          C:\\SUB\\C\n"),
            ("DEL A.TXT", "Access denied: the file is read-only\n"),
            ("ATTRIB -R *.TXT /S", ""),
            ("ATTRIB A.TXT", "  A          C:\\A.TXT\n"),
            ("ATTRIB", "Invalid number of parameters\n"),
            ("ATTRIB +H A.TXT", "Syntax error\n"),
            ("ATTRIB +R -R A.TXT", "Syntax error\n"),
            ("ATTRIB NONE", "Invalid path or file not found\n"),
            ("ATTRIB +R Z:TED.COM", "Write protect error writing drive Z - Z:\\TED.COM\n"),
        ],
    );
    assert!(!permissions().readonly());
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::PermissionsExt::mode(&permissions()) & 0o002, 0, "{before:?}");
    let shown = batch(&home, "ATTRIB -A A.TXT\nATTRIB A.TXT\nECHO more>> A.TXT\nATTRIB A.TXT");
    assert_eq!(shown, "             C:\\A.TXT\n  A          C:\\A.TXT\n");
}

#[test]
fn chkdsk_and_dir_agree_on_a_32_megabyte_disk() {
    let home = drive(&[("A", "x"), ("SUB/B", &"x".repeat(2049))]);
    let report = "
 33462272 bytes total disk space
     2048 bytes in 1 directories
     6144 bytes in 2 user files
 33454080 bytes available on disk

   655360 bytes total memory
   594432 bytes free

";
    check(
        &home,
        &[
            ("CHKDSK", report),
            (
                "CHKDSK C:/F/V",
                &format!(
                    "Directory C:\\\n      C:\\A\nDirectory C:\\SUB\n      C:\\SUB\\B\n{report}"
                ),
            ),
            ("CHKDSK *.*", &format!("{report}\nAll specified file(s) are contiguous.\n")),
            ("CHKDSK Q:", "Invalid drive specification\n"),
        ],
    );
    assert!(said(&home, "DIR SUB").ends_with(" File(s)  33454080 bytes free\n"));
    assert!(
        said(&home, "CHKDSK Z:").starts_with("Volume DOSETTE     created Jan 4, 1988 12:00p\n")
    );
}

#[test]
fn a_folder_that_outgrows_the_disk_still_has_room() {
    let home = drive(&[]);
    std::fs::File::create(home.drive().join("BIG")).unwrap().set_len(40 << 20).unwrap();
    assert!(said(&home, "DIR").ends_with("    131072 bytes free\n"));
    assert!(said(&home, "CHKDSK").contains("   131072 bytes available on disk"));
}

#[test]
fn drive_a_is_a_protected_diskette_of_samples_unless_it_is_mounted() {
    let home = drive(&[]);
    assert!(said(&home, "CHKDSK A:").contains("   362496 bytes total disk space"));
    assert_eq!(said(&home, "DEL A:KASE.BCF"), "Write protect error writing drive A\n");
    let mut machine = home.boot(&[]);
    machine.line("A:").expect("A>").line("P").keys("Enter").line("L KASE").expect("48 games");
    std::fs::create_dir(home.path().join("a")).unwrap();
    assert!(home.run(&["--mount", "A=a", "DIR A:"]).stdout.ends_with("File not found\n"));
}
