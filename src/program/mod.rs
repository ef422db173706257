//! Runs a user's command, under limits, and leaves nothing of it behind.

mod errors;
mod pipes;
mod processes;
mod recorded;
#[cfg(target_os = "linux")]
mod strays;
#[cfg(all(test, unix))]
mod tests;
mod time_limit;
mod trouble;

use std::fmt::Display;
use std::io::{BufRead, Cursor};
use std::process::ExitStatus;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

pub use self::errors::Errors;
use self::pipes::Tail;
use self::processes::Processes;
pub use self::recorded::record;
pub use self::time_limit::TimeLimit;
pub use self::trouble::Trouble;

/// Room for a path of some millions of cells.
const LINE_BYTES: usize = 64 << 20;
const OUTPUT_BYTES: usize = 256 << 20;
/// How often a silent program is looked at, to see whether it has ended.
const GLANCE: Duration = Duration::from_millis(10);
/// How long the last of the output may take to come, once the program has ended.
const GRACE: Duration = Duration::from_secs(1);

/// A running command. Dropping it ends every process that it started.
pub struct Program {
    processes: Processes,
    input: Option<SyncSender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    unread: Cursor<Vec<u8>>,
    printed: usize,
    errors: Tail,
    started: Instant,
    time_limit: Duration,
    exit: Option<ExitStatus>,
    trouble: Option<Trouble>,
}

impl Program {
    /// Has the system's shell run `command`, for at most `time_limit` from now.
    pub fn start(command: &str, time_limit: Duration) -> Result<Self> {
        ensure!(!command.trim().is_empty(), "the command to run is empty");
        let start = || {
            let (processes, input, output, errors) = Processes::start(command)?;
            std::io::Result::Ok(Self {
                processes,
                input: Some(pipes::feed(input)?),
                output: pipes::drain(output)?,
                unread: Cursor::default(),
                printed: 0,
                errors: Tail::of(errors)?,
                started: Instant::now(),
                time_limit,
                exit: None,
                trouble: None,
            })
        };
        start().with_context(|| format!("cannot run `{command}`"))
    }

    /// Queues bytes for its standard input, without waiting. A program that leaves thousands of
    /// these unread is sent no more.
    pub fn send(&mut self, bytes: impl Into<Vec<u8>>) {
        self.input = self.input.take().filter(|input| input.try_send(bytes.into()).is_ok());
    }

    /// Ends its input, after all that was sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The next line that it prints, without the line's ending; none once it has ended with status
    /// 0. At any trouble the program is stopped.
    pub fn read_line(&mut self) -> Result<Option<String>, Trouble> {
        let line = self.trouble.map_or_else(|| self.next_line(), Err);
        if !matches!(line, Ok(Some(_))) {
            self.trouble = line.as_ref().err().copied();
            self.stop();
        }
        line
    }

    /// Ends it now, and takes in the last of its standard error.
    pub fn stop(&mut self) {
        self.close_input();
        self.processes.end();
        self.errors.wait(GRACE);
    }

    /// The last lines of its standard error so far, as it wrote them.
    pub fn errors(&self) -> String {
        self.errors.text()
    }

    /// Stops it, and gives `message` with the last of its standard error, if any, set in below.
    pub fn with_errors(&mut self, message: impl Display) -> String {
        self.stop();
        Errors(self.errors()).below(message)
    }

    fn next_line(&mut self) -> Result<Option<String>, Trouble> {
        let mut line = Vec::new();
        loop {
            self.unread.read_until(b'\n', &mut line).expect("memory can be read");
            if line.len() > LINE_BYTES {
                return Err(Trouble::LongLine);
            }
            if line.ends_with(b"\n") {
                break;
            }
            match self.next_bytes()? {
                Some(bytes) => self.unread = Cursor::new(bytes),
                // Half a line from a program that crashed is not worth reading: the crash is the news.
                None => match self.wait_for_exit()? {
                    exit if !exit.success() => return Err(Trouble::from(exit)),
                    _ if line.is_empty() => return Ok(None),
                    _ => break,
                },
            }
        }
        let line = String::from_utf8_lossy(&line);
        Ok(Some(line.trim_start_matches('\u{FEFF}').trim_end_matches(['\r', '\n']).to_owned()))
    }

    /// None at the end of the output.
    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>, Trouble> {
        loop {
            self.check_time()?;
            match self.output.recv_timeout(if self.exit.is_some() { GRACE } else { GLANCE }) {
                Ok(bytes) => {
                    self.printed += bytes.len();
                    let is_flood = self.printed > OUTPUT_BYTES;
                    return if is_flood { Err(Trouble::Flood) } else { Ok(Some(bytes)) };
                }
                Err(RecvTimeoutError::Timeout) if self.exit.is_none() => self.look_for_exit(),
                Err(_) => return Ok(None),
            }
        }
    }

    fn wait_for_exit(&mut self) -> Result<ExitStatus, Trouble> {
        loop {
            self.look_for_exit();
            if let Some(exit) = self.exit {
                return Ok(exit);
            }
            self.check_time()?;
            std::thread::sleep(GLANCE / 10);
        }
    }

    /// What the program left running may hold its output open, and so ends with it.
    fn look_for_exit(&mut self) {
        self.exit = self.exit.or_else(|| self.processes.exit());
        if self.exit.is_some() {
            self.processes.end();
        }
    }

    fn check_time(&mut self) -> Result<(), Trouble> {
        if self.started.elapsed() <= self.time_limit {
            return Ok(());
        }
        // One that has ended is not to blame for the time that reading it takes.
        self.look_for_exit();
        self.exit.map(drop).ok_or(Trouble::TimedOut(self.time_limit))
    }
}
