use std::process::ExitCode;

/// Reading YAML on every core is mostly allocation.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    ExitCode::from(cr_preflight::run() as u8)
}
