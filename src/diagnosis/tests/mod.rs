mod listings;

#[cfg(target_os = "linux")]
mod lldb;
mod procedures;
mod shapes;

mod values;
