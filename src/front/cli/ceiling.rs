//! Linux promises more memory than it has, and kills the process that takes it at its word.
//! With a limit on the process's data, the allocator refuses in time instead.

use std::fs;
use std::path::Path;
use std::sync::Once;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// The share of what is free that boardsh takes. The kernel needs some to keep track of it.
const SHARE: f64 = 0.92;

/// Where each version of cgroups is, its files for the limit and the use, and its name
/// for the cache, which is counted as used but gives way.
const CGROUPS: [[&str; 4]; 2] = [
    ["/sys/fs/cgroup", "memory.max", "memory.current", "file "],
    ["/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_cache "],
];

pub fn set() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let Some(free) = free_on_machine().into_iter().chain(free_in_cgroups()).min() else {
            return;
        };
        let own = 1024 * number_in(Path::new("/proc/self/status"), "VmData:").unwrap_or(0);
        let ceiling = own + (free as f64 * SHARE) as u64;
        let old = getrlimit(Resource::Data);
        if old.current.is_none_or(|current| ceiling < current) {
            // Without it boardsh still works, until memory runs out.
            let _ = setrlimit(Resource::Data, Rlimit { current: Some(ceiling), ..old });
        }
    });
}

fn free_on_machine() -> Option<u64> {
    let kibibytes = |label| number_in(Path::new("/proc/meminfo"), label);
    Some(1024 * (kibibytes("MemAvailable:")? + kibibytes("SwapFree:").unwrap_or(0)))
}

/// The least that any group has left, among the process's own and those above it.
fn free_in_cgroups() -> Option<u64> {
    let memberships = fs::read_to_string("/proc/self/cgroup").ok()?;
    let mut left = Vec::new();
    for membership in memberships.lines() {
        let (controllers, group) = membership.split_once(':')?.1.split_once(':')?;
        let [root, limit, used, cache] = match controllers {
            "" => CGROUPS[0],
            _ if controllers.split(',').any(|name| name == "memory") => CGROUPS[1],
            _ => continue,
        };
        left.extend(Path::new(group.trim_start_matches('/')).ancestors().filter_map(|group| {
            let number = |file, label| number_in(&Path::new(root).join(group).join(file), label);
            let used = number(used, "")?.saturating_sub(number("memory.stat", cache).unwrap_or(0));
            Some(number(limit, "")?.saturating_sub(used))
        }));
    }
    left.into_iter().min()
}

/// The number on the first line of a file that starts with `label`.
fn number_in(file: &Path, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
