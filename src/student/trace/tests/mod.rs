mod listings;

#[cfg(target_os = "linux")]
mod lldb;
mod shapes;

mod values;
