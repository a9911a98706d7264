fn main() -> std::process::ExitCode {
    ivoire::cli::main()
}
