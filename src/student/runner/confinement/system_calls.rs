//! Linux: a seccomp filter that closes what Landlock leaves open.
//!
//! Landlock guards the contents of files. It does not guard their modes and
//! times, most of the network, or the other processes of the same user.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::error::Error;

use landlock::ABI;
use libc::c_int;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

use super::Role;

/// The first number that Linux 5.15 does not know. Later calls are said not to
/// exist, so that a new kernel opens no new way out. That covers x32's calls too.
const FIRST_UNKNOWN_CALL: u32 = 449;

const ALWAYS_REFUSED: [i64; 23] = [
    // These would do the work of other calls, out of the filter's sight.
    libc::SYS_io_uring_setup,
    libc::SYS_openat2,
    // The user's keys, and what her other programs share.
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    // Watching what others do.
    libc::SYS_inotify_add_watch,
    libc::SYS_fanotify_init,
    libc::SYS_perf_event_open,
    libc::SYS_bpf,
    libc::SYS_syslog,
];

/// Changes of a file's owner, times and attributes.
const METADATA_CALLS: &[i64] = &[
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
/// Each call that changes a file's mode, and which of its arguments is the mode.
const MODE_CALLS: &[(i64, u8)] = &[
    (libc::SYS_fchmod, 1),
    (libc::SYS_fchmodat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_chmod, 1),
];
/// Each call that opens a file, and which of its arguments is the flags.
const OPEN_CALLS: &[(i64, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

// The libc crate lacks these.
const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: c_int = 0x8901;
const SIOCSPGRP: c_int = 0x8902;
const FS_IOC_SETFLAGS: c_int = 0x4008_6602;
const FS_IOC_FSSETXATTR: c_int = 0x401C_5820;
const IOPRIO_WHO_PROCESS: c_int = 1;
const SOCKET_TYPE_MASK: c_int = 0xF;

/// A test of one argument of a call: its place, and what it is compared with.
type Test = (u8, SeccompCmpOp, c_int);

/// The calls that a filter catches. A call is caught if all the tests of any
/// one of its cases hold.
#[derive(Default)]
struct Caught(BTreeMap<i64, Vec<Vec<Test>>>);

/// `landlock` is the version that is in force.
pub fn restrict(role: Role, landlock: ABI) -> Result<(), Box<dyn Error>> {
    let mut refused = Caught::default();
    for call in ALWAYS_REFUSED {
        refused.add(call, &[]);
    }
    for request in [FS_IOC_SETFLAGS, FS_IOC_FSSETXATTR] {
        refused.add(libc::SYS_ioctl, &[is(1, request)]);
    }
    refuse_network(&mut refused, role);
    refuse_others_settings(&mut refused);
    if landlock < ABI::V3 {
        refuse_truncating(&mut refused);
    }
    // A debugger has to signal its program.
    let is_debugger = matches!(role, Role::Gdb | Role::Lldb | Role::JavaDebugger { .. });
    if landlock < ABI::V6 && !is_debugger {
        refuse_signals(&mut refused);
    }

    let refusing = [hide_unknown_calls(), refused.answered_with(libc::EACCES)?].concat();
    seccompiler::apply_filter(&ignored_calls(role).answered_with(0)?)?;
    seccompiler::apply_filter(&refusing)?;
    Ok(())
}

/// The calls that do nothing, and report success. A filter cannot tell whose
/// file is meant, and refusing them would break copying a file of one's own.
fn ignored_calls(role: Role) -> Caught {
    let mut ignored = Caught::default();
    for &call in METADATA_CALLS {
        ignored.add(call, &[]);
    }
    for &(call, mode) in MODE_CALLS {
        if matches!(role, Role::Compiler | Role::OwnCommand) {
            // Under the launcher's umask, this is how a linker makes its output executable.
            ignored.add(call, &[is_not(mode, 0o700)]);
        } else {
            ignored.add(call, &[]);
        }
    }
    ignored
}

fn refuse_network(refused: &mut Caught, role: Role) {
    // A pair of connected streams is only a pipe. A pair of datagram sockets can send anywhere.
    refused.add(libc::SYS_socketpair, &[is_not(0, libc::AF_UNIX)]);
    for kind in [libc::SOCK_DGRAM, libc::SOCK_RAW] {
        refused.add(libc::SYS_socketpair, &[has(1, SOCKET_TYPE_MASK, kind)]);
    }

    // lldb talks to its own server over TCP, as Java's debugger does to its program.
    let may_connect = matches!(role, Role::Lldb | Role::JavaDebugger { .. });
    if may_connect || matches!(role, Role::DebuggedJava { .. }) {
        let other_family = [is_not(0, libc::AF_INET), is_not(0, libc::AF_INET6)];
        refused.add(libc::SYS_socket, &other_family);
        for kind in (0..=SOCKET_TYPE_MASK).filter(|&kind| kind != libc::SOCK_STREAM) {
            refused.add(libc::SYS_socket, &[has(1, SOCKET_TYPE_MASK, kind)]);
        }
        let other_protocol = [is_not(2, 0), is_not(2, libc::IPPROTO_TCP)];
        refused.add(libc::SYS_socket, &other_protocol);
    } else {
        refused.add(libc::SYS_socket, &[]);
    }
    if !may_connect {
        refused.add(libc::SYS_connect, &[]);
        // Sending with this flag connects too.
        let sending = [
            (libc::SYS_sendto, 3),
            (libc::SYS_sendmsg, 2),
            (libc::SYS_sendmmsg, 3),
        ];
        for (call, flags) in sending {
            refused.add(call, &[has(flags, libc::MSG_FASTOPEN, libc::MSG_FASTOPEN)]);
        }
    }
}

/// A program could starve a classmate's by lowering its limits or its priority.
/// In these calls, 0 means the caller.
fn refuse_others_settings(refused: &mut Caught) {
    for call in [
        libc::SYS_prlimit64,
        libc::SYS_sched_setaffinity,
        libc::SYS_sched_setattr,
        libc::SYS_sched_setparam,
        libc::SYS_sched_setscheduler,
    ] {
        refused.add(call, &[is_not(0, 0), is_not(0, own_id())]);
    }
    for (call, one_process) in [
        (libc::SYS_setpriority, libc::PRIO_PROCESS as c_int),
        (libc::SYS_ioprio_set, IOPRIO_WHO_PROCESS),
    ] {
        refused.add(call, &[is_not(0, one_process)]);
        refused.add(call, &[is_not(1, 0), is_not(1, own_id())]);
    }
}

/// Linux empties a file that is opened with `O_TRUNC`, even if not for writing.
fn refuse_truncating(refused: &mut Caught) {
    refused.add(libc::SYS_truncate, &[]);
    for &(call, flags) in OPEN_CALLS {
        for access in [libc::O_RDONLY, libc::O_ACCMODE] {
            let mask = libc::O_TRUNC | libc::O_ACCMODE;
            refused.add(call, &[has(flags, mask, libc::O_TRUNC | access)]);
        }
    }
}

/// A filter cannot know a program's children, so they are refused too.
fn refuse_signals(refused: &mut Caught) {
    // 0 is the program's own group.
    refused.add(libc::SYS_kill, &[is_not(0, 0), is_not(0, own_id())]);
    for call in [
        libc::SYS_tkill,
        libc::SYS_tgkill,
        libc::SYS_rt_sigqueueinfo,
        libc::SYS_rt_tgsigqueueinfo,
    ] {
        refused.add(call, &[is_not(0, own_id())]);
    }
    refused.add(libc::SYS_pidfd_send_signal, &[]);
    // These name a process that is to get a signal when a file is ready.
    for request in [libc::F_SETOWN, F_SETOWN_EX] {
        refused.add(libc::SYS_fcntl, &[is(1, request)]);
    }
    for request in [FIOSETOWN, SIOCSPGRP] {
        refused.add(libc::SYS_ioctl, &[is(1, request)]);
    }
}

/// seccompiler cannot compare a call's number with a limit, so these three
/// instructions are written out: load the number, test it, and answer.
fn hide_unknown_calls() -> BpfProgram {
    let instruction = |code: u32, skipped_if_false: u8, value: u32| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skipped_if_false,
        k: value,
    };
    let no_such_call = SeccompAction::Errno(libc::ENOSYS as u32);
    vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE, 1, FIRST_UNKNOWN_CALL),
        instruction(libc::BPF_RET, 0, no_such_call.into()),
    ]
}

/// The command keeps the launcher's process id.
fn own_id() -> c_int {
    std::process::id() as c_int
}

fn is(argument: u8, value: c_int) -> Test {
    (argument, SeccompCmpOp::Eq, value)
}

fn is_not(argument: u8, value: c_int) -> Test {
    (argument, SeccompCmpOp::Ne, value)
}

/// The argument's bits under the mask are those of the value.
fn has(argument: u8, mask: c_int, value: c_int) -> Test {
    (argument, SeccompCmpOp::MaskedEq(mask as u64), value)
}

impl Caught {
    /// With no tests, the call is always caught.
    fn add(&mut self, call: i64, tests: &[Test]) {
        let cases = self.0.entry(call).or_default();
        if !tests.is_empty() {
            cases.push(tests.to_vec());
        }
    }

    /// A filter that fails each caught call with this error, and allows the rest.
    fn answered_with(self, error: c_int) -> Result<BpfProgram, BackendError> {
        let mut rules: BTreeMap<i64, Vec<SeccompRule>> = BTreeMap::new();
        for (call, cases) in self.0 {
            let cases = cases.into_iter().map(rule);
            rules.insert(call, cases.collect::<Result<_, _>>()?);
        }
        let answer = SeccompAction::Errno(error as u32);
        SeccompFilter::new(rules, SeccompAction::Allow, answer, ARCH.try_into()?)?.try_into()
    }
}

fn rule(tests: Vec<Test>) -> Result<SeccompRule, BackendError> {
    let conditions = tests.into_iter().map(|(argument, comparison, value)| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)
    });
    SeccompRule::new(conditions.collect::<Result<_, _>>()?)
}
