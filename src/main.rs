//! The `boardsh` command.

fn main() -> std::process::ExitCode {
    boardsh::main()
}
