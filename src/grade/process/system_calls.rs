//! The system calls by which a program could reach past Landlock. A seccomp filter answers them
//! with "permission denied", which is also what Landlock says of a file.

use std::collections::BTreeMap;

use libc::c_long;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

const ALWAYS_REFUSED: &[c_long] = &[
    // Sockets, and io_uring, which can open them too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // A file's permissions, owner, times, attributes and length.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_getxattr,
    libc::SYS_lgetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
    libc::SYS_openat2,
    // fchmodat2, setxattrat, getxattrat, removexattrat and file_setattr are too new to have names.
    452,
    463,
    464,
    466,
    469,
    // The teacher's keys, and the memory and the queues that processes share.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    // Other processes.
    libc::SYS_tkill,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setaffinity,
];

/// Older spellings of the same calls, which only x86-64 still has.
#[cfg(target_arch = "x86_64")]
const OLDER_SPELLINGS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_SPELLINGS: &[c_long] = &[];

/// On x86-64, a call can also be made by its number plus this.
const X32: c_long = 0x4000_0000;
/// There ioctl, rt_sigqueueinfo and rt_tgsigqueueinfo have numbers of their own.
const OWN_NUMBERS_IN_X32: [c_long; 3] = [514, 524, 536];

/// Holds for this thread and all that it starts.
pub fn refuse_the_dangerous() -> Result<(), seccompiler::Error> {
    // A call with no rule is always refused, and one with rules if any of them holds.
    let mut refused: BTreeMap<c_long, Vec<SeccompRule>> = BTreeMap::new();
    for &call in ALWAYS_REFUSED.iter().chain(OLDER_SPELLINGS) {
        refused.insert(call, Vec::new());
    }

    // A signal may go only to the program itself, as that of `abort` does.
    let own_pid = u64::from(std::process::id());
    for call in
        [libc::SYS_kill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo]
    {
        refused.insert(call, when_argument(0, Ne, own_pid)?);
    }
    refused.insert(libc::SYS_prlimit64, when_argument(0, Ne, 0)?);

    // Java makes a pair of stream sockets, which reach only each other. Any other kind has this bit.
    let other_kind = libc::SOCK_DGRAM as u64;
    refused.insert(libc::SYS_socketpair, when_argument(1, MaskedEq(other_kind), other_kind)?);

    // `ioctl` can change a file's flags. These requests concern only the program's own streams.
    let harmless = [libc::TCGETS, libc::FIONBIO, libc::FIONREAD, libc::FIOCLEX, libc::FIONCLEX];
    // The type of a request differs from one C library to another.
    #[allow(clippy::unnecessary_cast)]
    let is_not = |request| SeccompCondition::new(1, SeccompCmpArgLen::Dword, Ne, request as u64);
    let is_none_of_them = harmless.into_iter().map(is_not).collect::<Result<_, _>>()?;
    refused.insert(libc::SYS_ioctl, vec![SeccompRule::new(is_none_of_them)?]);

    // Before Linux 6.2, Landlock lets a file be emptied while it is opened for reading.
    let flags = (libc::O_TRUNC | libc::O_ACCMODE) as u64;
    let empties_it = |place| when_argument(place, MaskedEq(flags), libc::O_TRUNC as u64);
    refused.insert(libc::SYS_openat, empties_it(2)?);
    #[cfg(target_arch = "x86_64")]
    refused.insert(libc::SYS_open, empties_it(1)?);

    let calls: Vec<c_long> = refused.keys().copied().chain(OWN_NUMBERS_IN_X32).collect();
    refused.extend(calls.into_iter().map(|call| (X32 + call, Vec::new())));

    let denial = SeccompAction::Errno(libc::EACCES as u32);
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, denial, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}

fn when_argument(
    place: u8,
    comparison: SeccompCmpOp,
    value: u64,
) -> Result<Vec<SeccompRule>, seccompiler::Error> {
    let condition = SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value)?;
    Ok(vec![SeccompRule::new(vec![condition])?])
}
