//! Starts a process so that it can be killed together with its children, on
//! each system.

use std::io;
use std::process::{Command, ExitStatus};

/// A process in a session of its own, which has no terminal.
#[cfg(unix)]
pub struct ProcessGroup(Box<dyn process_wrap::std::ChildWrapper>);

#[cfg(unix)]
impl ProcessGroup {
    pub fn start(command: Command) -> io::Result<ProcessGroup> {
        process_wrap::std::CommandWrap::from(command)
            .wrap(process_wrap::std::ProcessSession)
            .spawn()
            .map(ProcessGroup)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }

    pub fn end(&mut self) {
        if let Some(group) = rustix::process::Pid::from_raw(self.id() as i32) {
            _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
        _ = self.0.inner_mut().wait();
    }
}

/// A process with no console, in a job that ends when its handle is closed.
#[cfg(windows)]
pub struct ProcessGroup(std::process::Child, Option<win32job::Job>);

#[cfg(windows)]
impl ProcessGroup {
    pub fn start(mut command: Command) -> io::Result<ProcessGroup> {
        use std::os::windows::io::AsRawHandle;
        use std::os::windows::process::CommandExt;
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        let job = win32job::Job::create_with_limit_info(
            win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
        )?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // This fails if the process has ended already, which is harmless.
        _ = job.assign_process(child.as_raw_handle() as isize);
        Ok(ProcessGroup(child, Some(job)))
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }

    pub fn end(&mut self) {
        self.1 = None;
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl ProcessGroup {
    pub fn id(&self) -> u32 {
        self.0.id()
    }
}
