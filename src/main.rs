fn main() -> std::process::ExitCode {
    dosette::run()
}
