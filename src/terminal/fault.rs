//! Lets the tests make a debug build panic on a chosen thread. Release builds have none of this.

/// Panics if `HANOI_TUI_PANIC` names this thread.
pub fn panic_if_asked(thread: &str) {
    if cfg!(debug_assertions)
        && std::env::var_os("HANOI_TUI_PANIC").is_some_and(|asked| asked == thread)
    {
        panic!("the {thread} thread was asked to panic");
    }
}
