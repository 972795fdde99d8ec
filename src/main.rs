fn main() -> std::process::ExitCode {
    erstwhile::run()
}
