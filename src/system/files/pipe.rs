//! A pipe or a device. It may keep a reader or a writer waiting for ever, so each wait is cut
//! into short ones, between which Ctrl-C is noticed.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::FileTypeExt;
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;

use crate::base::interrupt;

const SHORT_WAIT: Duration = Duration::from_millis(50);

pub struct Pipe(File);

impl Pipe {
    pub fn to_read(path: &Path) -> io::Result<Pipe> {
        Ok(Pipe::open(path, OFlags::RDONLY)?)
    }

    pub fn to_write(path: &Path) -> io::Result<Pipe> {
        loop {
            match Pipe::open(path, OFlags::WRONLY) {
                // Nobody has opened the other end yet.
                Err(Errno::NXIO) if path.metadata()?.file_type().is_fifo() => {
                    std::thread::sleep(SHORT_WAIT);
                    check_interrupt()?;
                }
                opened => return Ok(opened?),
            }
        }
    }

    fn open(path: &Path, access: OFlags) -> Result<Pipe, Errno> {
        let flags = access | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
        rustix::fs::open(path, flags, Mode::empty()).map(|opened| Pipe(opened.into()))
    }

    fn when_ready(
        &mut self,
        event: PollFlags,
        mut transfer: impl FnMut(&mut File) -> io::Result<usize>,
    ) -> io::Result<usize> {
        let wait = Timespec { tv_sec: 0, tv_nsec: SHORT_WAIT.subsec_nanos().into() };
        loop {
            check_interrupt()?;
            if matches!(
                poll(&mut [PollFd::new(&self.0, event)], Some(&wait)),
                Ok(0) | Err(Errno::INTR)
            ) {
                continue;
            }
            match transfer(&mut self.0) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                done => return done,
            }
        }
    }
}

/// Not `ErrorKind::Interrupted`, which asks the caller to try again.
fn check_interrupt() -> io::Result<()> {
    if interrupt::is_requested() { Err(io::Error::other("it was interrupted")) } else { Ok(()) }
}

impl Read for Pipe {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.when_ready(PollFlags::IN, |file| file.read(bytes))
    }
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.when_ready(PollFlags::OUT, |file| file.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
