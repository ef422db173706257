//! All the processes of a command: a session on Unix, and a job on Windows.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt;

type Shells = Vec<Box<dyn ChildWrapper>>;

/// The shell of each command that has not been ended, where an interruption can find it.
static RUNNING: Mutex<Shells> = Mutex::new(Vec::new());

/// Dropping this ends them.
pub struct Processes {
    shell: Option<u32>,
}

impl Processes {
    pub fn start(command: &str) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        interrupt::before_ending(end_all);
        #[cfg(target_os = "linux")]
        super::strays::adopt();
        let mut command = in_shell(command);
        command.command_mut().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // Held from before the start, so that no interruption finds a shell that is not listed.
        let mut running = running();
        let mut shell = command.spawn()?;
        let pipes = (shell.stdin().take(), shell.stdout().take(), shell.stderr().take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three are piped")
        };
        let processes = Self { shell: Some(shell.id()) };
        running.push(shell);
        Ok((processes, input, output, errors))
    }

    /// How the shell ended, if it has by itself.
    pub fn exit(&self) -> Option<ExitStatus> {
        let mut running = running();
        let shell = running.iter_mut().find(|shell| Some(shell.id()) == self.shell)?;
        shell.inner_mut().try_wait().ok()?
    }

    pub fn end(&mut self) {
        if let Some(id) = self.shell.take() {
            end_where(&mut running(), |shell| shell == id);
        }
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
fn in_shell(command: &str) -> CommandWrap {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "--", command]);
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::ProcessSession);
    shell
}

#[cfg(windows)]
fn in_shell(command: &str) -> CommandWrap {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command}\""));
    let mut shell = CommandWrap::from(shell);
    shell.wrap(process_wrap::std::JobObject);
    shell
}

fn running() -> MutexGuard<'static, Shells> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end_where(running: &mut Shells, is_over: impl Fn(u32) -> bool) {
    for mut shell in running.extract_if(.., |shell| is_over(shell.id())) {
        // This fails when they have all ended already.
        let _ = shell.kill();
    }
    #[cfg(target_os = "linux")]
    super::strays::end(&running.iter().map(|shell| shell.id()).collect::<Vec<_>>());
}

fn end_all() {
    let mut running = running();
    end_where(&mut running, |_| true);
    // The lock is kept, so that no other thread starts a command, or reports these as crashed.
    std::mem::forget(running);
}
