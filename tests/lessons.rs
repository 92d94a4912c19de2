//! Lessons: goals, questions, hints, replies, and the record.

use crate::support::{Folder, assert_mentions, evaluate, project_files, script};

#[test]
fn every_lesson_is_built_in_and_passes_as_a_plain_script() {
    for lesson in project_files("src/teach/lessons", "board") {
        let printed = Folder::new().run(&["-c", "seed 1", lesson.to_str().unwrap()]).success();
        assert_mentions(&printed, &["Predict"]);
        let name = lesson.file_stem().unwrap().to_str().unwrap();
        script(&format!("seed 1\nlet guess = 99\nlearn {name}\necho $guess status()"))
            .prints(&(printed + "99 {session: \"main\", game: \"none\", steps: 0}\n"));
    }
}

#[test]
fn a_wrong_answer_fails_a_lesson() {
    script("deal\ngoal 'Score.' score() > 0 --answer 'left'").fails(&["assertion failed: 0 > 0"]);
    script("deal\ngoal 'Look.' --ran display --answer 'left'").fails(&["does not run `display`"]);
}

#[test]
fn a_goals_condition_does_not_take_over_explain() {
    let goal =
        "board 5\nquiet insert 1 1 1\ngoal 'Remove 1.' not find(1) --answer 'quiet remove 1'\n";
    assert_mentions(&evaluate(&format!("{goal}explain")), &["remove 1 answered true"]);
}

#[test]
fn without_a_learner_a_question_prints_its_answer() {
    script("echo ask('Sum?', 3)").prints("Sum?\nAnswer: 3\n{right: true, tries: 0}\n");
    script("ask 'Side?' up --choices ['left', 'right']").fails(&["not among the choices"]);
    script("ask 'Sum?' 3 --replies [4, 'No.']").fails(&["expected [MISTAKE, REPLY], found 4"]);
    script("goal 'Go.' true --answer '' --replies [true]").fails(&["[[CONDITION, REPLY], ...]"]);
    script("goal 'Go.' true --answer 'left' --using '$x'").fails(&["does not use `$x`"]);
}

#[test]
fn a_damaged_record_keeps_its_sound_lines() {
    let lines = b"\xff\xfe junk\n2026-01-02\t5\t4\t1\tfirst-steps\r\n2026-01-03\tfive";
    let folder = Folder::new().with(".local/state/boardsh/lessons.tsv", lines);
    if cfg!(target_os = "linux") {
        assert_mentions(
            &folder.script("learn").success(),
            &["first-steps    done", "Next: `learn gaps`"],
        );
        assert_mentions(
            &folder.script("learn --record").success(),
            &["1 of 14", "2026-01-02      5        4"],
        );
    }
}

#[cfg(unix)]
mod at_a_terminal {
    use crate::support::pty::Terminal;
    use crate::support::{Folder, assert_mentions, project_files};

    /// What comes between a line and the next `prompt`.
    fn reply(terminal: &mut Terminal, line: &str, prompt: &str) -> String {
        terminal.press(line).press("\r").see("\n");
        terminal.see(prompt)
    }

    #[test]
    fn a_lesson_is_played_to_its_end_and_recorded() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("board 5", "New")
            .enter("learn", "first-steps")
            .enter("learn fir\t", "Goal 1: ");
        terminal.enter("touch 0 1", "still open").enter("touch 0 0", "another group");
        terminal
            .enter("hint", "Hint 1 of 2")
            .enter("learn --hint", "Hint 2 of 2")
            .enter("hint", "no more hints");
        terminal.enter("learn", "Goal 1: ").enter("touch 2 0", "Question 2: ");
        terminal
            .enter("4", "There are four *")
            .enter("9", "Hint 1 of 2")
            .enter("dispaly", "did you mean `display`");
        terminal.enter("use main", "The lesson waits").enter("use lesson", "waits for a number");
        // Trying it out spoils nothing.
        terminal
            .enter("touch 0 0", "answer> ")
            .enter("Three.", "Goal 3: ")
            .enter("left", "Left: 10");
        terminal.enter("board 3", "still open").enter("learn --answer", "Goal 4: ");
        terminal.enter("groups", "Goal 5: ").enter("touch 1 2", "still open");
        terminal.enter("touch 1 3", "Lesson complete. Next: `learn gaps`");
        terminal
            .enter("sessions", "* main  player board")
            .enter("learn 2", "Question 1: ")
            .enter("\u{1b}[200~learn 2\n3\ntouch 0 1\nlinks\u{1b}[201~", "Goal 4: ")
            .enter("if true", "...> ")
            .enter("learn 1", "...> ")
            .enter("end", "lesson> ")
            .enter("explain --frames", "frame> ")
            .enter("q", "Question 5: ")
            .enter("learn --stop", "main> ");
        assert_mentions(
            &folder.script("learn --record").success(),
            &["      5        2              1  first-steps\n"],
        );
    }

    #[test]
    fn looking_around_and_slips_are_no_wrong_answers() {
        let lesson = "board 5\nquiet insert 1 1 1\ngoal 'Go.' not find(1) --answer 'remove 1'\nexplain\n\
                      ask 'Side?' right --choices ['left', 'right']";
        let folder = Folder::new().with("own", lesson);
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn ./own", "Goal 1: ");
        for look in ["display", "find 1", "dispaly", "tree", "undo 0"] {
            assert!(!reply(&mut terminal, look, "lesson> ").contains("still open"), "{look}");
        }
        terminal.enter("remove 1", "remove 1 answered true");
        for look in ["display", "rihgt", "7"] {
            assert_mentions(
                &reply(&mut terminal, look, "answer> "),
                &["waits for one of: left, right"],
            );
        }
        terminal.enter("RIGHT", "2 of its 2 tasks unaided").enter("learn ./own", "Goal 1: ");
        terminal.enter("remove 1", "answer> ").enter("left", "Not quite");
    }

    #[test]
    fn a_question_waits_inside_a_loop_in_a_def() {
        let lesson = "def quiz\nfor n in 1..=2\nquiet let r = ask('Cells?', ['(0,1)', '(2,3)'], --any-order, --once)\n\
                      echo $n $r\nend\nend\nquiz\nask 'Many?' 1_000_000";
        let folder = Folder::new().with("own", lesson);
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn ./own", "Question 1: ").enter("echo (6 * 7)", "42");
        terminal.enter("2 3, 0 1", "1 {right: true, tries: 1}").enter("0 3 2 1", "2 {right: false");
        terminal.enter("1,000,000", "Lesson complete");
    }

    #[test]
    fn an_answer_may_come_in_everyday_words() {
        let lesson = "ask 'Line?' 3\nask 'Color?' red --choices ['red', 'black']\nask 'Bytes?' 1_000_000_000\nask 'Cell?' '(0,3)'";
        let folder = Folder::new().with("own", lesson);
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("learn ./own", "Question 1: ")
            .enter("(0,3)", "waits for a number")
            .enter("6 * 7", "42");
        terminal.enter("line 3", "Right").enter("the black one", "Not quite");
        terminal
            .enter("up", "waits for one of")
            .enter("all black", "Not quite")
            .enter("R", "Right");
        terminal.enter("1 billion", "Right").enter("1", "waits for").enter("none", "Not quite");
        terminal.enter("0 and 3", "2 of its 4 tasks unaided");
    }

    #[test]
    fn a_lesson_never_goes_on_in_the_learners_own_session() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal
            .enter("board 50", "New")
            .enter("learn practice", "answer> ")
            .enter("learn --answer", "frame> ");
        terminal
            .enter("use main", "answer> ")
            .enter("learn --stop", "main> ")
            .enter("status().size", "50");
    }

    #[test]
    fn the_strategy_lesson_takes_no_typed_numbers() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn strategy", "Goal 1: ").enter("let best = groups()[0]", "Goal 2: ");
        terminal
            .enter("echo $best", "lesson> ")
            .enter("touch 0 2 ; $best", "the goal is to use `$best`");
        terminal.enter("touch $best.row $best.col", "Goal 3: ");
        terminal.enter("let smallest = groups()[-1]", "one group of this board");
    }

    #[test]
    fn practice_shows_the_frames_after_a_wrong_answer_and_goes_on() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("seed 1", "main> ").enter("learn practice", "Question 1: ");
        for number in 2..=10 {
            terminal.enter("learn --answer", "frame> ").enter("", "2/");
            terminal.enter("q", &format!("Question {number}: "));
        }
        terminal.enter("learn --stop", "main> ");
    }

    #[test]
    fn the_rotations_lesson_counts_only_the_last_step() {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn rotations", " 1: ");
        for _ in 1..5 {
            if reply(&mut terminal, "learn --answer", "> ").ends_with("frame") {
                reply(&mut terminal, "q", "> ");
            }
        }
        terminal.enter("learn", "Goal 5: ");
        // These two have made one rotation, and have left a tree of 10 and 30 again.
        terminal.enter("insert 40 4 4", "straight line").enter("remove 40", "still open");
        terminal.enter("insert 5 5 5", "straight line").enter("undo", "lesson> ");
        terminal.enter("insert 20 3 3", "Goal met");
    }

    #[test]
    fn a_lab_outlasts_wrong_defs_and_opens_the_smallest_failing_case() {
        let paste = |def: &str| format!("\u{1b}[200~def splice p\n{def}\nend\u{1b}[201~");
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn lab-splice", "Question 1: ").enter("2", "Goal 2: ");
        terminal.enter("learn --answer", "Goal 3: ").enter("learn --answer", "Goal 4: ");
        terminal.enter(&paste("while true\nend"), "it has not ended");
        terminal.enter(&paste("splice $p"), "It fails at");
        terminal.enter(&paste("exit"), "`return` ends a def");
        terminal.enter(&paste("blank link($p, 'up')"), "follows a null pointer");
        terminal.enter(&paste("blank $p"), "This is a board of 1 by 2");
        terminal.enter("echo faults()[0].message", "(0,1).left points at (0,0), which is blank");
        terminal.enter("learn --answer", "Lesson complete");
    }

    #[test]
    fn the_touch_lab_refuses_a_def_that_walks_the_board() {
        let walk = "\u{1b}[200~def touch_color p color\nif piece($p) == $color\nsplice $p\n\
                    for d in [[0, 1], [1, 0], [0, -1], [-1, 0]]\ntry\n\
                    touch_color {row: $p.row + $d[0], col: $p.col + $d[1]} $color\n\
                    catch e\nend\nend\nend\nend\u{1b}[201~";
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        terminal.enter("learn lab-touch", "Question 1: ").enter("no", "Goal 2: ");
        terminal.enter(walk, "(0,3) should be blank");
    }

    #[test]
    fn every_lesson_can_be_finished_by_its_answers() {
        let folder = Folder::new();
        for lesson in project_files("src/teach/lessons", "board") {
            let name = lesson.file_stem().unwrap().to_str().unwrap();
            if name == "practice" {
                continue;
            }
            let mut terminal =
                Terminal::start(&folder, &format!("NO_COLOR=1 boardsh -c 'learn {name}'"));
            let text = std::fs::read_to_string(&lesson).unwrap();
            let tasks =
                text.lines().filter(|line| line.starts_with("goal ") || line.starts_with("ask "));
            for (task, number) in tasks.zip(1..) {
                terminal.see(&format!(" {number}: "));
                terminal.see("> ");
                terminal.press("learn --answer\r");
                if task.contains("--frames") {
                    terminal.see("frame> ");
                    terminal.press("q\r");
                }
            }
            let (status, screen) = terminal.end();
            assert!(status == 0 && screen.contains("Lesson complete"), "{screen}");
        }
        assert_mentions(&folder.script("learn").success(), &["Next: `learn practice`"]);
    }
}
