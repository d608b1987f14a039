//! Tells Cargo about the files that it would not find by itself.

#[expect(clippy::disallowed_macros, reason = "Cargo reads a build script's standard output")]
#[expect(clippy::disallowed_methods, reason = "Cargo describes the target in the environment")]
fn main() {
    // Every file in `dos/` is built into the program. The compiler notices when one of them changes,
    // but not when a new one is added.
    println!("cargo::rerun-if-changed=dos");

    // This gives a Windows program its icon, and the manifest that keeps its picture sharp.
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc") {
        let resources = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/windows/dosette.res");
        println!("cargo::rerun-if-changed={resources}");
        println!("cargo::rustc-link-arg-bins={resources}");
    }
}
