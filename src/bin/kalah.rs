//! The server and the engine's commands.

/// Serving is mostly small allocations, which this makes faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // SAFETY: no thread has been started.
    unsafe { kalah::cli::run() }
}
