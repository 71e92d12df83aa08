use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(cr_preflight::run() as u8)
}
