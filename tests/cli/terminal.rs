//! `watch` and `play`, through a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::support::run;

/// Nothing is timed: this only ends a test that would otherwise wait for ever.
const PATIENCE: Duration = Duration::from_mins(2);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    screen: vt100::Parser,
}

impl Terminal {
    fn start(args: &str, (cols, rows): (u16, u16), has_colour: bool) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mazewright"));
        command.args(args.split(' '));
        command.env("NO_COLOR", if has_colour { "" } else { "1" });
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (send, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = send.send(bytes[..length].to_vec());
            }
        });
        Self {
            child,
            keys: pty.master.take_writer().unwrap(),
            output,
            screen: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
        }
    }

    /// Types `keys`, and gives the screen once it has `text` on it.
    fn press(&mut self, keys: &str, text: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        loop {
            let contents = self.screen.screen().contents();
            if contents.contains(text) {
                return contents;
            }
            let bytes = self.output.recv_timeout(PATIENCE);
            self.screen.process(&bytes.unwrap_or_else(|_| panic!("no {text:?} in:\n{contents}")));
        }
    }

    /// Its exit status, and what it leaves on the screen that it has given back.
    fn quit(mut self, keys: &str) -> (u32, String) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.screen.process(&bytes);
        }
        let screen = self.screen.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        (self.child.wait().unwrap().exit_code(), screen.contents())
    }
}

#[test]
fn watch_steps_both_ways_and_ends_on_the_solution() {
    let moves = run("solve --size 8x5 --seed 3 --json").json()["moves"].to_string();
    let mut terminal = Terminal::start("watch --size 8x5 --seed 3", (80, 24), true);
    terminal.press("", "q quit");
    let screen = terminal.press("e", &format!("Solved in {moves} moves"));
    assert!(screen.contains('┌') && screen.contains('G'), "{screen}");
    terminal.press("r ", "paused");
    terminal.press(&",".repeat(40), "step 0 of");
    terminal.press(".", "step 1 of");
    terminal.press("e", "Solved in");
    let (code, left) = terminal.quit("q");
    assert!(code == 0 && left.starts_with(&format!("Solved in {moves} moves (bfs")), "{left}");
}

#[test]
fn watch_tells_the_seed_of_a_new_maze_and_a_solver_that_gave_up() {
    let mut terminal = Terminal::start("watch --grid hex --seed 3 --max-steps 4", (80, 24), true);
    terminal.press("", "q quit");
    terminal.press("ne", "Gave up after 4 steps");
    let (code, left) = terminal.quit("\x03");
    assert!(code == 1 && left.contains("seed of the last maze"), "{left}");
}

#[test]
fn without_colour_a_maze_too_large_for_the_screen_still_has_walls() {
    let mut terminal = Terminal::start("watch --size 60x24 --seed 1", (70, 16), false);
    terminal.press("", "q quit");
    let screen = terminal.press("e", "Solved in");
    let rows: std::collections::BTreeSet<_> = screen.lines().take(13).collect();
    assert!(rows.len() > 10 && !screen.contains("▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀"), "{screen}");
    assert_eq!(terminal.quit("q").0, 0);
}

#[test]
fn play_walks_runs_takes_back_and_wins() {
    let mut terminal = Terminal::start("play --size 9x1 --seed 1 --fog", (80, 24), true);
    let walls = |screen: String| screen.matches('─').count();
    let foggy = walls(terminal.press("", "q quit"));
    terminal.press("sd\x1b[C", "2 moves");
    terminal.press("u", "1 move,");
    let won = terminal.press("D", "the shortest way!");
    assert!(won.contains("At the goal in 8 moves") && walls(won) > foggy);
    terminal.press("r", "0 moves");
    terminal.press("daD", "the shortest way is 8.");
    let (code, left) = terminal.quit("q");
    assert!(code == 0 && left.starts_with("At the goal in 10 moves"), "{left}");
}

#[test]
fn a_mouse_is_played_back_with_its_own_colours_text_and_walls() {
    let folder = tempfile::tempdir().unwrap();
    let lines = folder.path().join("lines");
    std::fs::write(&lines, "setColor 3 0 r\nsetText 3 0 abc\nsetWall 0 0 n\nturnRight\n").unwrap();
    let args = format!("mouse --seed 1 --watch --command cat<{}", lines.display());
    let mut terminal = Terminal::start(&args, (80, 24), true);
    terminal.press("", "q quit");
    let screen = terminal.press("", "step 1 of 1");
    assert!(screen.contains("abc") && screen.contains(" → ") && screen.contains('×'), "{screen}");
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let mut cells = cells.filter_map(|(row, column)| terminal.screen.screen().cell(row, column));
    assert!(cells.any(|it| it.contents() == "b" && it.bgcolor() == vt100::Color::Idx(160)));
    assert!(terminal.press(",", "step 0 of 1").contains(" ↑ "));
    let (code, left) = terminal.quit("q");
    assert!(code == 1 && left.contains("2000.00"), "{left}");
}

#[test]
fn a_recording_shows_its_labels_and_then_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let lines = folder.path().join("lines");
    let watch = |last: &str| {
        let labels = r#"{"label":[1,0],"text":"a字b"}
            {"label":[2,0],"text":"longer"}
            {"visit":[0,0]}"#;
        std::fs::write(&lines, format!("{labels}\n{last}\n")).unwrap();
        let args = format!("watch --size 4x1 --seed 1 --solver-command cat<{}", lines.display());
        let mut terminal = Terminal::start(&args, (80, 24), true);
        assert!(!terminal.press("", "r restart").contains("n new"));
        terminal
    };
    let mut terminal = watch(r#"{"path":null}"#);
    let screen = terminal.press("ne", "but there is a path of 3");
    assert!(screen.contains("a?b lo…"), "{screen}");
    assert!(!terminal.press("r ", "paused").contains("is a path"));
    assert_eq!(terminal.quit("q").0, 0);

    // Obeyed, this would leave the alternate screen.
    let mut terminal = watch("\u{1b}[?1049l");
    terminal.press("e", "[?1049l");
    assert!(terminal.screen.screen().alternate_screen());
    assert_eq!(terminal.quit("q").0, 2);
}
