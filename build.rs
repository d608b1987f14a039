//! The first-boot disk is built into the program, so a file added to it must cause a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=dos");
}
