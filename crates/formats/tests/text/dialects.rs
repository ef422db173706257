//! Each way in which people type a maze, and the rules for its ends.

use crate::{assert_all, open, outcome, try_open};

#[test]
fn blocks_take_any_usual_characters() {
    let plan = "#######\n#S#...#\n#.#.#.#\n#...#G#\n#######\n";
    let alphabets = [
        "# SG",
        "#.AB",
        "X se",
        "XOSF",
        "xo^t",
        "█ SE",
        "█░SG",
        "% SG",
        "* SE",
        "@.SG",
        "#-SE",
        "#_SE",
        "W.SE",
        "H SE",
        "0 SE",
        "1 SE",
        "O SE",
        "+ SE",
        "B SE",
        "T.SG",
        "⬛⬜🟩🟥",
        "#0SE",
    ];
    let files = alphabets.map(|alphabet| {
        let pairs: Vec<(char, char)> = "#.SG".chars().zip(alphabet.chars()).collect();
        plan.chars()
            .map(|symbol| pairs.iter().find(|pair| pair.0 == symbol).map_or(symbol, |pair| pair.1))
            .collect::<String>()
    });
    assert_all(&files.each_ref().map(|file| (&**file, "7x5 1,1>5,3 10")));
}

#[test]
fn blocks_come_in_many_layouts() {
    assert_all(&[
        ("##  B\nA #\n\n####\n", "5x4 0,1>4,0 7"),
        ("S #\n#   #\n### E", "5x3 0,0>4,2 6"),
        ("# # # # #\n# S #   #\n#       #\n# # # E #\n", "5x4 1,1>3,3 4"),
        ("S . #\n# . #\n# . E\n", "3x3 0,0>2,2 4"),
        ("#,#,#,#\n#,S,,#\n#,#,E,#\n#,#,#,#\n", "4x4 1,1>2,2 2"),
        ("maze = [\n  \"#####\",\n  \"#S#E#\",\n  \"#   #\",\n  \"#####\",\n]\n", "5x4 1,1>3,1 4"),
        ("[['#', 'S', '#'], ['#', ' ', ' '], ['#', '#', 'E']]", "3x3 1,0>2,2 3"),
        ("4 5\n#####\n#S#E#\n#...#\n#####\n", "5x4 1,1>3,1 4"),
        ("# My maze\n=======\n#####\n#S#E#\n#...#\n#####\n# = wall, S = start\n", "5x4 1,1>3,1 4"),
        ("Maze #3\n\n#####\n#S#E#\n#...#\n#####\n(5x4)\n", "5x4 1,1>3,1 4"),
        ("#S###\n#   #\n     \n#   #\n###E#\n", "5x5 1,0>3,4 6"),
        ("```\n#####\n#S#E#\n#...#\n#####\n```\n", "5x4 1,1>3,1 4"),
        ("#####\n#S#E#  <- the exit\n#...#\n#####\n", "5x4 1,1>3,1 4"),
        ("+-----+\n|S # E|\n|  #  |\n|     |\n+-----+\n", "7x5 1,1>5,1 8"),
        ("######\n#SXX #\n# #X##\n# #XE#\n######\n", "6x5 1,1>4,3 5"),
        ("######\n#S X #\n#  XE#\n#    #\n######\n", "6x5 1,1>4,2 6"),
        ("#####\n#S#X#\n#...#\n#####\n", "5x4 1,1>3,1 4"),
        ("#####\n#X#O#\n#   #\n#####\n", "5x4 3,1>1,1 4"),
        ("#####\n#SXE#\n#...#\n#####\n", "5x4 1,1>3,1 4"),
        (" S#\n\n##### #\n   E#\n# #\n", "7x5 1,0>3,3 11"),
        ("m = \"\"\"#####\n#S#E#\n#...#\n#####\"\"\"\n", "5x4 1,1>3,1 4"),
        ("m = [\n  list('#S#E#'),\n  list('#...#'),\n  list('#####'),\n]\n", "5x3 1,0>3,0 4"),
        ("######\n#S>>v#\n# ##v#\n#E^<<#\n######\n", "6x5 1,1>1,3 2"),
    ]);
}

#[test]
fn matrices_take_any_separator() {
    let rows = [["0", "1", "0", "0"], ["0", "1", "0", "1"], ["0", "0", "0", "0"]];
    let join = |open: &str, between: &str, close: &str, row_end: &str| {
        rows.map(|row| format!("{open}{}{close}", row.join(between))).join(row_end)
    };
    let spelt = |zero: &str, one: &str, file: String| {
        file.replace('0', "\0").replace('1', one).replace('\0', zero)
    };
    let files = [
        join("", ",", "", "\n"),
        join("", ";", ";", "\n"),
        join("", "\t", "", "\n"),
        join("", " ", " ", "\n"),
        join("", "", "", "\n"),
        join("", "|", "", "\n"),
        join("", ", ", ",", "\n"),
        join("\"", "\",\"", "\"", "\n"),
        join("\"", ",", "\"", "\n"),
        join("[", ", ", "]", "\n"),
        format!("[{}]", join("[", ",", "]", ",")),
        format!(
            "maze = [\n{}\n]\nstart = (0, 0)\nend = (2, 3)\n",
            join("    [", ", ", "],  # a row", "\n")
        ),
        format!("{{\"name\": \"one\", \"grid\": [\n{}\n]}}", join("[\n  ", ",\n  ", "\n]", ",\n")),
        format!("int maze[3][4] = {{ {} }};", join("{", ",", "}", ",\n")),
        format!("array([{}])", join("[", ". ", ".]", "\n ")),
        format!("m = [{}];", join("", " ", "", "; ")),
        format!("3 4\n{}", join("", " ", "", "\n")),
        format!("3 4\n{}", join("", "", "", "\n")),
        format!("{}\n0 0\n3 2\n", join("", " ", "", "\n")),
        format!("0,1,2,3\n{}", join("", ",", "", "\n")),
        ",0,1,2,3\n0,0,1,0,0\n1,0,1,0,1\n2,0,0,0,0\n".into(),
        format!("My maze,,,,,\n,,,,,\n{}\n,,,,,\n", join(",", ",", ",", "\n")),
        spelt("0.000e+00", "1.000e+00", join("", " ", "", "\n")),
        spelt("FALSE", "TRUE", join("", ",", "", "\n")),
        spelt("False", "True", format!("[{}]", join("[", ", ", "]", ",\n"))),
        spelt("0", "-1", join("", ",", "", "\n")),
        spelt("255", "0", join("", " ", "", "\n")),
        spelt("1", "0", join("", ",", "", "\n")),
    ];
    assert_all(&files.each_ref().map(|file| (&**file, "4x3 0,0>3,2 5")));
}

#[test]
fn a_matrix_says_which_value_is_wall_and_why() {
    let reason = |file| open(file).notes.last().unwrap().clone();
    assert!(
        reason("S 1 1\n0 0 1\n1 0 E\n0 1 0\n").starts_with("1 was taken for a wall, because that")
    );
    assert!(
        reason("S 1 0\n0 1 0\n0 1 E\n")
            .starts_with("0 was taken for a wall, because only that joins")
    );
    assert!(reason("S 1 1\n0 0 1\n0 0 E\n").contains("nothing in the file decides"));
    assert_eq!(
        outcome(&try_open("S 1 0\n0 1 0\n0 1 E\n", "wall-value=1").unwrap().maze),
        "3x3 0,0>2,2 none"
    );
    assert_eq!(outcome(&try_open("S 2 1\n1 3 E\n", "wall-value=1").unwrap().maze), "3x2 0,0>2,1 3");
}

#[test]
fn matrices_come_walled_open_numbered_and_marked_by_digits() {
    assert_all(&[
        ("0000000\n0101110\n0101010\n0111010\n0000000\n", "7x5 1,1>5,3 10"),
        ("0000000\n0S01110\n0101010\n01110E0\n0000000\n", "7x5 1,1>5,3 10"),
        ("0000000\n0100010\n0001000\n0000000\n0001100\n1101100\n", "7x6 0,0>6,5 11"),
        (
            ",0,1,2,3,4\n0,0,0,0,1,0\n1,1,1,0,1,0\n2,0,0,0,0,0\n3,0,1,0,1,0\n4,0,0,0,0,0\n",
            "5x5 0,0>4,4 8",
        ),
        ("1,1,1,1,1\n1,3,1,2,1\n1,0,0,0,1\n1,1,1,1,1\n", "5x4 3,1>1,1 4"),
        ("0,1,9\n0,1,0\n0,0,0\n", "3x3 0,0>2,0 6"),
    ]);
}

#[test]
fn lines_come_at_any_width_and_weight() {
    let files = [
        "+ +-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+ +\n",
        "+  +--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+  +\n",
        "+-----+-----+-----+\n|     |           |\n|  s  |           |\n|     |           |\n+     +     +     +\n|           |     |\n|           | End |\n|           |     |\n+-----+-----+-----+\n",
        "+---+---+---+\n  * | *   * |\n+   +   +   +\n| *   * | *\n+---+---+---+\n",
        "+---+-------+\n| A |       |\n|   +   +   |\n|       | B |\n+-------+---+\n",
        ".---.---.---.\n| S |       |\n.   .   .   .\n|       | G |\n.---.---.---.\n",
        "-------------\n| S |       |\n-   -   -   -\n|       | G |\n-------------\n",
        "  S\n+   +---+---+\n|   |       |\n+   +   +   +\n|       |   |\n+---+---+   +\n          E\n",
        "    +---+---+---+\n--> |   |       |\n    +   +   +   +\n    |       |   | -->\n    +---+---+---+\n",
        "        A   B\n  +   +---+---+\n1 |   |       |\n  +   +   +   +\n2 |       |   |\n  +---+---+   +\n",
        "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\nBest: 12 s | run 2\n------\n| a | b |\n",
        "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n2 + 2\n\n1. S -> G\n",
        "──┬───┐\n⇨ │   │\n│ │ │ │\n│   │ ⇨\n└───┴──\n",
        "╔═══╦═══════╗\n║ S ║       ║\n║   ║   ║   ║\n║       ║ G ║\n╚═══════╩═══╝\n",
        "╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵\n",
        "╻┏━┓\n┃╹╻┃\n┗━┛╹\n",
        "+   +---+---+\nI   I       I\n+   +   +   +\nI       I   I\n+---+---+   +\n",
        ".   .___.___.\n|   |       |\n.   .   .   .\n|       |   |\n.___.___.   .\n",
        "  ^\n+   +---+---+\n|   |       |\n+   +   +   +\n|       |   |\n+---+---+   +\n          ^\n",
        "   _ _\n| |   |\n|_ _| |\n",
    ];
    assert_all(&files.map(|file| (file, "3x2 0,0>2,1 5")));
}

#[test]
fn ends_come_from_markers_then_openings_then_corners() {
    assert_all(&[
        ("#####\n#g S#\n# #G#\n#####\n", "5x4 3,1>1,1+3,2 1"),
        ("### #\n#   #\n# ###\n", "5x3 3,0>1,2 4"),
        ("##  ##\n#    #\n#  ###\n", "6x3 2,0>1,2 3"),
        ("###S#\n#   #\n# ###\n", "5x3 3,0>1,2 4"),
        ("### #\n#   #\n#E###\n", "5x3 3,0>1,2 4"),
        ("### #\n#  S#\n# ###\n", "5x3 3,1>1,2 3"),
        (
            "# # #\n#   #\n# ###\n",
            "the start and the goal cannot be told: the outline has 3 openings, at 1,0 and 3,0 and 1,2; choose them with --start 1,0 and --goal 1,2",
        ),
        ("   v\n# # #\n#   #\n# ###\n v\n", "5x3 3,0>1,2 4"),
        ("#####\n#   #\n# # #\n#####\n", "5x4 1,1>3,2 3"),
        ("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+\n", "2x2 0,0>1,1 2"),
    ]);
    let flagged = try_open("#####\n#S S#\n#####\n", "start=3,1&goal=1,1").unwrap();
    assert_eq!(outcome(&flagged.maze), "5x3 3,1>1,1 2");
    assert_eq!(
        flagged.notes[1],
        "start 3,1 (as given), goal 1,1 (as given); overrule them with --start and --goal"
    );
}

#[test]
fn no_path_slips_round_the_outside() {
    assert_all(&[
        ("  ##S##     \n  # # #     \n  ##E##     \n", "5x3 2,0>2,2 none"),
        ("  S\n## ##\n# # #\n## ##\n  E\n", "5x5 2,0>2,4 none"),
        (".......\n.#####.\n.#...#.\n.###.#.\n.#####.\n.......\n", "7x6 2,2>4,3 3"),
        ("0000000\n0110110\n0100010\n0111010\n0111010\n0000000\n", "7x6 3,1>4,4 4"),
        ("  ###\n ## ##\n##   ##\n#     #\n##   ##\n ## ##\n  ###\n", "7x7 2,2>4,4 4"),
        ("    +---+\n    |   |\n+---+   +---+\n|           |\n+---+---+---+\n", "3x2 1,0>2,1 2"),
    ]);
}

#[test]
fn indentation_that_may_be_floor_is_mentioned() {
    let is_doubted = |file| open(file).notes.iter().any(|note| note.contains("indentation"));
    assert!(is_doubted(" #S #\n   # \n # E \n   ##\n"));
    assert!(!is_doubted(" #####\n #S E#\n #####\n"));
}

#[test]
fn a_second_maze_in_the_file_is_mentioned() {
    let read = open("#####\n#S E#\n#####\n\n#####\n#SE #\n#####\n");
    assert_eq!(outcome(&read.maze), "5x3 1,1>3,1 2");
    assert!(read.notes.iter().any(|note| note.contains("more than one maze")));
    assert!(open("0 1\n0 0\n\n0 0\n1 0\n").notes[1].contains("from line 4 were taken as one maze"));
}

#[test]
fn a_lone_block_is_an_obstacle_and_a_third_number_is_asked_about() {
    let room = "0,0,0,0,0,0\n0,1,1,1,0,0\n0,1,1,1,0,0\n0,1,1,1,0,0\n0,0,0,0,0,0\n";
    assert_eq!(open(room).maze.cell_count(), 21);
    let (unknown, free) = ("205,205,205,205,205\n".repeat(2), "205,254,254,254,205\n".repeat(2));
    let scan = format!("{unknown}205,0,0,0,205\n{free}{unknown}");
    let read = |flags| crate::try_open(&scan, &format!("start=1,3&goal=3,4{flags}"));
    assert_eq!(read("&wall-value=0,205").unwrap().maze.cell_count(), 6);
    assert!(read("").unwrap_err().to_string().starts_with("line 3, column 5"));
}
