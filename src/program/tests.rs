use super::*;

const PLENTY: Duration = Duration::from_mins(2);

fn run(program: &mut Program) -> (Vec<String>, Option<Trouble>) {
    let mut lines = Vec::new();
    loop {
        match program.read_line() {
            Ok(Some(line)) => lines.push(line),
            end => return (lines, end.err()),
        }
    }
}

fn start(command: &str) -> Program {
    Program::start(command, PLENTY).unwrap()
}

#[test]
fn lines_come_as_any_system_ends_them() {
    let mut program = start(r"cd / && printf '\357\273\277a\r\n\nb' | cat");
    assert_eq!(run(&mut program), (["a", "", "b"].map(String::from).into(), None));
    assert_eq!(program.read_line(), Ok(None));
}

#[test]
fn a_large_input_arrives_whole_and_need_not_be_read() {
    for (command, answer) in [("wc -c | tr -d ' '", "5000000"), ("echo deaf", "deaf")] {
        let mut program = start(command);
        program.send(vec![b'x'; 5_000_000]);
        program.close_input();
        assert_eq!(run(&mut program), (vec![answer.to_owned()], None));
    }
}

#[test]
fn each_trouble_is_told_apart() {
    for (command, trouble) in [
        ("printf half; exit 3", Trouble::Exited(3)),
        ("kill -9 $$", Trouble::Signalled(9)),
        ("cat /dev/zero", Trouble::LongLine),
    ] {
        assert_eq!(run(&mut start(command)), (vec![], Some(trouble)), "{command}");
    }
    let mut flood = start("while :; do head -c 1000000 /dev/zero; echo; done");
    let trouble = std::iter::repeat_with(|| flood.read_line()).find_map(Result::err);
    assert_eq!(trouble, Some(Trouble::Flood));

    let limit = Duration::from_millis(50);
    for command in ["sleep 600", "exec >&-; sleep 600", "yes >&2"] {
        let mut program = Program::start(command, limit).unwrap();
        assert_eq!(run(&mut program).1, Some(Trouble::TimedOut(limit)), "{command}");
    }
}

#[test]
fn only_the_end_of_standard_error_is_kept() {
    let mut program = start("seq 100000 >&2; exit 1");
    run(&mut program);
    let last: Vec<String> = (99_981..=100_000).map(|number| number.to_string()).collect();
    assert_eq!(program.errors(), last.join("\n"));
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_outlives_a_program() {
    let child = "sh -c 'echo $$; exec sleep 600'";
    for wrapper in ["", "timeout 600", "setsid"] {
        for ends_by_itself in [false, true] {
            let mut program = start(&format!("{wrapper} {child} & read line"));
            let child = format!("/proc/{}", program.read_line().unwrap().unwrap());
            assert!(std::fs::exists(&child).unwrap());
            if ends_by_itself {
                program.send("\n");
                assert_eq!(program.read_line(), Ok(None));
            } else {
                drop(program);
            }
            assert!(!std::fs::exists(&child).unwrap(), "{wrapper}");
        }
    }
}
