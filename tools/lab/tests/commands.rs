//! The engine's commands, run as a user runs them. They are tested here because this package has a
//! program that offers them and builds in seconds.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};

use tempfile::TempDir;

const SMALL: &str = "0,0,2,0,2,0:7/0,1,0,0,2,3:19/N";
const FINISHED: &str = "0,0,0,0,0,0:24/0,0,0,0,0,0:24/-";

/// Starts a command line, split at spaces, with a cache of its own.
fn start(line: &str) -> (Child, TempDir) {
    let cache = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalah-lab"));
    command.args(line.split(' ')).env("KALAH_CACHE_DIR", cache.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    (command.spawn().unwrap(), cache)
}

fn run(line: &str, input: &[u8]) -> Output {
    let (mut child, _cache) = start(line);
    // A refusal may come before all the input has been read.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn prints(line: &str) -> String {
    let output = run(line, b"");
    assert!(output.status.success(), "{line}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refuses(line: &str, input: &[u8], cause: &str) {
    let output = run(line, input);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{line}: {output:?}");
    assert!(message.contains(cause) && output.stdout.is_empty(), "{line}: {output:?}");
}

#[test]
fn a_shared_game_brings_its_own_rules() {
    let shared = b"[12:05] Ann: Seeds: 3\nCapture: off\nMoves: S1\n";
    assert_eq!(run("replay -", shared).stdout, b"0,4,4,4,3,3:0/3,3,3,3,3,3:0/N\n");
    assert!(run("review -", shared).stdout.starts_with(b"  1. S1  value"));
    refuses("replay --seeds 5 -", shared, "other rules than the flags");
    refuses("replay S3 S6 M2", b"", "\"M2\" may be part of the game");
}

#[test]
fn replay_prints_the_position_reached() {
    assert_eq!(prints("replay S6 N1 S2"), "4,0,5,5,5,1:1/0,6,6,5,5,5:0/N\n");
    assert_eq!(prints("replay --capture empty 612"), "4,0,5,5,5,0:2/0,6,6,5,5,5:0/N\n");
    assert_eq!(run("replay --seeds 3 -", b"1. s1\r\n").stdout, b"0,4,4,4,3,3:0/3,3,3,3,3,3:0/N\n");
    assert_eq!(
        prints("replay --json --position 0,0,0,0,0,1:23/1,2,0,0,0,1:20/S 6"),
        format!("{{\"moves\":\"S6\",\"position\":\"{FINISHED}\"}}\n")
    );
}

#[test]
fn perft_counts_on_both_sides_of_its_split() {
    assert_eq!(["perft 0", "perft 4", "perft 8"].map(prints), ["1\n", "942\n", "563055\n"]);
    assert_eq!(
        prints("perft 8 --seeds 3 --capture off --json"),
        "{\"count\":464032,\"depth\":8}\n"
    );
}

#[test]
fn solve_prints_values_and_moves() {
    assert_eq!(prints("solve --endgame 0"), "8 S3\n");
    assert_eq!(prints("solve --endgame 10 --seeds 3 --no-book --threads 2 --memory 16"), "2 S5\n");
    assert_eq!(
        prints(&format!("solve --endgame 4 --all {SMALL} {SMALL}")),
        "-,8,-,-,8,8\n".repeat(2)
    );
    let json = prints(&format!("solve --endgame 4 --all --json {SMALL}"));
    assert!(json.contains("\"values\":[null,8,null,null,8,8]"), "{json}");
}

#[test]
fn move_plays_by_level_or_by_the_clock() {
    assert_eq!(prints("move --level 2400"), "S3\n");
    assert_eq!(prints("move --ms 60000 --endgame 8 6,1,0,0,3,0:8/0,0,0,0,1,4:13/S"), "S1\n");
    assert!(prints("move --ms 1 --endgame 0 --seeds 6").starts_with('S'));
    let gentle = format!("move --level 500 --random-seed 1 {}", [SMALL; 20].join(" "));
    assert_eq!(prints(&gentle), prints(&gentle));
}

#[test]
fn review_names_the_move_that_lost() {
    assert_eq!(
        prints("review --position 6,1,0,0,3,0:8/0,0,0,0,1,4:13/S S2"),
        "  1. S2  value   -4  loss  10  best S1  blunder, the turning point\n"
    );
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let (mut child, cache) = start("solve --endgame 6 --all -");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..2 {
        writeln!(input, "\u{feff}\r\n{SMALL}\r").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "-,8,-,-,8,8");
    }
    assert!(cache.path().join("endgame-standard-6.bin").is_file());
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_reader_that_leaves_is_not_an_error() {
    let (mut child, _cache) = start("move --level 400 -");
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{SMALL}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    refuses("replay 33", b"", "move 2 (line 1, column 2): S3 is empty");
    refuses("replay --seeds 7 3", b"", "3, 4, 5 or 6");
    refuses("review --capture on 3", b"", "standard, empty or off");
    refuses("perft 19", b"", "0..=18");
    refuses("move", b"", "--level");
    refuses("move --level 450", b"", "steps of 100");
    refuses(&format!("solve {SMALL} {FINISHED}"), b"", "the game is over");
    refuses(&format!("move --level 400 {FINISHED}"), b"", "the game is over");
    refuses("solve --endgame 60", b"", "would fit");
    refuses("solve --endgame 18 --memory 50", b"", "needs 94 MB");
    refuses("solve --threads 0", b"", "1..=256");
    refuses("solve -", b"\n4,4\n", "line 2");
    refuses("solve -", b"\xff\xfe4\0", "not UTF-8");
    refuses("solve -", &[b'4'; 5000], "limit of 4096 bytes");
}

#[test]
fn every_command_takes_an_avalanche_and_refuses_one_with_captures() {
    assert_eq!(prints("replay --sowing avalanche S1"), "1,4,1,10,1,1:5/3,0,2,9,2,9:0/N\n");
    assert_eq!(prints("perft --sowing avalanche 4"), "796\n");
    let small = "2,1,1,0,1,0:20/0,3,0,0,0,0:20/S";
    assert_eq!(
        prints(&format!("solve --sowing avalanche --endgame 4 --all {small}")),
        "2,2,2,-,2,-\n"
    );
    assert!(
        prints(&format!("review --sowing avalanche --position {small} S1")).contains("value    2")
    );
    for command in ["replay S1", "perft 1", "solve", "move --level 400", "review S1", "deal"] {
        refuses(
            &format!("{command} --sowing avalanche --capture empty"),
            b"",
            "takes no capture rule",
        );
    }
    refuses("replay --capture standard -", b"Sowing: avalanche\nS1", "takes no capture rule");
    refuses("replay --sowing relay S1", b"", "single or avalanche");
    refuses("replay --sowing single -", b"Sowing: avalanche\nS1", "other rules than the flags");
}

#[test]
fn a_fair_deal_is_repeatable_drawn_and_refused_where_none_is_proven() {
    let deal = |seed: u8| prints(&format!("deal --fair --seeds 3 --random-seed {seed}"));
    assert!(deal(1) == deal(1) && deal(1) != deal(2));
    assert!(prints(&format!("solve --endgame 12 {}", deal(1).trim())).starts_with("0 S"));
    refuses("deal --fair --seeds 5", b"", "a fair start is proven only");
    refuses("deal --fair --capture off", b"", "a fair start is proven only");
}

/// A match against a Python program.
fn referee(flags: &str, program: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("player.py");
    std::fs::write(&path, program).unwrap();
    let output = run(&format!("match --level 1500 {flags} -- python3 {}", path.display()), b"");
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn the_player_in_the_manual_gets_the_score_in_the_manual() {
    let manual = include_str!("../../../docs/commands.md");
    let (_, rest) = manual.split_once("```python\n").unwrap();
    let (player, rest) = rest.split_once("```").unwrap();
    let score = rest.lines().find(|line| line.contains("against level")).unwrap();
    assert_eq!(player.lines().count(), 10);
    let (finished, printed) = referee("--games 200 --random-seed 1", player);
    assert_eq!((finished, printed.lines().next()), (true, Some(score)));
    assert!(referee("--games 3 --sowing avalanche --start fair", player).0);
}

#[test]
fn the_referee_names_an_illegal_or_late_move() {
    let always =
        |answer: &str| format!("import sys\nfor _ in sys.stdin: print('{answer}', flush=True)");
    for (flags, program, fault) in [
        (
            "--games 1",
            always("3"),
            "game 1, move 2: illegal move \"3\" in 4,4,0,5,5,5:1/4,4,4,4,4,4:0/S: S3 is empty",
        ),
        ("--games 1", always("S3 S6"), "answer with one move"),
        ("--games 1", always("N1"), "N1 is North's pit"),
        ("--ms 1", "import sys\nsys.stdin.read()".into(), "game 1, move 1: late move"),
        ("--games 1", "pass".into(), "stopped without answering"),
    ] {
        let (finished, printed) = referee(flags, &program);
        assert!(!finished && printed.contains(fault), "{printed}");
    }
    refuses("match --level 700 -- ./no-such-program", b"", "cannot start ./no-such-program");
}
