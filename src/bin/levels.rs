//! The level tool's entry point.

fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return piecebox::level_tool::run();
    // A page has no files to work on, but a build of every target must still succeed.
    #[cfg(target_arch = "wasm32")]
    std::process::ExitCode::FAILURE
}
