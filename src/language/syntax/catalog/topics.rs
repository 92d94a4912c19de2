//! Help on what is not a command.

#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    /// Other words that lead here, such as the keywords that it explains.
    pub aliases: &'static [&'static str],
    pub text: &'static str,
    pub example: &'static str,
}

/// A job that boardsh does when it is started from a terminal with the job's name. Each has a topic.
pub struct Tool {
    pub name: &'static str,
    pub call: &'static str,
    pub purpose: &'static str,
}

pub const TOOLS: [Tool; 3] = [
    Tool {
        name: "grade",
        call: "boardsh grade same|players FOLDER",
        purpose: "checks your program",
    },
    Tool {
        name: "debug",
        call: "boardsh debug same|players FOLDER",
        purpose: "lets your program follow a game",
    },
    Tool {
        name: "report",
        call: "boardsh report",
        purpose: "turns sgIn.txt into the right sgOut.txt",
    },
];

pub const TOPICS: &[Topic] = &[
    Topic {
        name: "same",
        aliases: &["rules", "linked", "classic"],
        text: "Touch a group of two or more equal symbols to remove it. The game is over when no\n\
               group remains. Under linked rules nothing falls, and a piece's neighbors are the\n\
               nearest pieces up, down, left and right, across any gap. Under classic rules only\n\
               adjacent pieces are neighbors, pieces fall, and an empty column closes to the left.",
        example: "deal 4 6 --seed 1\ndisplay\ngroups",
    },
    Topic {
        name: "scoring",
        aliases: &[],
        text: "What a group of n pieces scores, as chosen with --scoring:\n\
               count     n; the default under linked rules\n\
               standard  (n-2)^2, and 1000 for clearing the board; the default under classic rules\n\
               square1   (n-1)^2\n\
               square2   (n-2)^2",
        example: "size 1 4 --scoring square1\n* * * *\ntouch 0 0\nscore",
    },
    Topic {
        name: "players",
        aliases: &[],
        text: "A player board is M by M cells with at most M players, each with a positive ID and\n\
               a cell of its own. insert, remove, find and moveto answer true or false. A false\n\
               is not an error: nothing changes, and the script goes on.",
        example: "board 5\ninsert 1 2 2\nmoveto 1 4 4\ndisplay",
    },
    Topic {
        name: "expressions",
        aliases: &["strings", "lists", "scripting", "and", "or", "not", "in", "nothing", "slices"],
        text: "A value is an integer, a decimal, a boolean, a string, a list, a map, a function, a\n\
               position or nothing. These are the operators, from the loosest to the tightest:\n\
               or, and, not, == != < <= > >= in, + -, * / %, and a - before a value.\n\
               $xs[-1] is the last item of a list, and $xs[1..3], $xs[..2] and $xs[1..] are slices.\n\
               X in Y tests whether a list, a map or a string contains X, and X not in Y is the\n\
               opposite. [0] * 5 repeats a list.\n\
               In \"...\", $name and $(EXPR) are replaced by their values, and the escapes are \\n \\t\n\
               \\\" \\\\ and \\$. In '...', every character stands for itself.\n\
               Every command is also a function: score() gives the score and prints nothing.",
        example: "deal --seed 1\nlet best = groups()[0]\necho \"$($best.size) of $(left()) pieces\"",
    },
    Topic {
        name: "maps",
        aliases: &["records"],
        text: "A map is written {row: 0, \"a b\": 1, ($key): 2}, and keeps its order of insertion.\n\
               $m.row and $m[KEY] read it, let m[KEY] = V sets a key, and unset m[KEY] removes one.\n\
               A key is a string, an integer, a boolean, a position, or a list of them.",
        example: "let seen = {}\nlet seen[[1, 2]] = true\necho ([1, 2] in $seen) $seen",
    },
    Topic {
        name: "functions",
        aliases: &["closures"],
        text: "|x, y| EXPR is a function, and $f(1, 2) calls one. It keeps a copy of each variable\n\
               that it mentions. As the argument of a command, it goes in parentheses.",
        example: "let step = 10\nlet next = |n| $n + $step\necho $next(1) map([2, 3], $next)",
    },
    Topic {
        name: "let",
        aliases: &["variables", "unset"],
        text: "let NAME = EXPR sets a variable, and $NAME reads it. let NAME[INDEX] = EXPR sets an\n\
               item, and let NAME.FIELD = EXPR a key. += adds numbers, and joins strings or lists;\n\
               there are also -= and *=. let A, B = LIST sets each name to an item.\n\
               unset NAME[INDEX] removes an item or a key.",
        example: "let sizes = [2, 3]\nlet sizes += [5]\nlet sizes[0] = 1\necho $sizes",
    },
    Topic {
        name: "if",
        aliases: &["elif", "else", "end", "then"],
        text: "if CONDITION runs the lines up to end when the condition is true. Before the end\n\
               there may be any number of elif CONDITION branches, and then one else. A condition\n\
               must be true or false. In an expression, if A then B else C gives B or C.",
        example: "deal --seed 1\nif over()\n  echo stuck\nelse\n  echo \"$(len(groups())) moves\"\nend",
    },
    Topic {
        name: "loops",
        aliases: &["for", "while", "break", "continue"],
        text: "while CONDITION and for NAME in LIST repeat the lines up to end. A..B counts from A\n\
               to B-1, and A..=B to B. break leaves the loop; continue starts its next round.\n\
               for also runs through the characters of a string and the keys of a map.\n\
               for I, X in LIST counts the items too, and for KEY, VALUE in MAP gives both.",
        example: "for n in 1..=3\n  echo ($n * $n)\nend",
    },
    Topic {
        name: "def",
        aliases: &["return", "undef"],
        text: "def NAME PARAM... turns the lines up to end into a new command, and return EXPR\n\
               gives its value. Its parameters, and the variables that it sets with let NAME =, are\n\
               local. A def may take the name of a built-in command. undef NAME removes a def.\n\
               In an expression its name alone is a function, as in map($xs, double).",
        example: "def double n\n  return 2 * $n\nend\necho double(21)",
    },
    Topic {
        name: "assert",
        aliases: &[],
        text: "assert CONDITION, MESSAGE is an error unless the condition holds. The message may be\n\
               left out. A comparison that fails shows both sides.",
        example: "deal\nassert left() == 60, \"a new board is full\"",
    },
    Topic {
        name: "try",
        aliases: &["catch"],
        text: "try runs the lines up to catch NAME. If one of them fails, the rest are skipped, NAME\n\
               is set to {code, message, file, line}, and the lines up to end run instead. Ctrl-C,\n\
               exit and quit are not caught. try --limit N also fails, with the code \"limit\", once\n\
               its lines have taken more than N loop rounds and calls.",
        example: "try --limit 100\n  while true\n  end\ncatch error\n  echo $error.message\nend",
    },
    Topic {
        name: "goal",
        aliases: &["lessons"],
        text: "goal \"TEXT\" CONDITION --answer \"COMMANDS\" sets a task in a lesson. Under `learn`, it\n\
               shows the text and waits until the condition is true. In a plain script, it plays\n\
               the answer and fails if that does not meet the goal.\n\
               With --ran COMMAND instead of a condition, it waits for that command to be run.\n\
               --hints LIST gives hints one at a time. --replies [[CONDITION, REPLY], ...] says the\n\
               first REPLY whose CONDITION is true after a try. --using \"TEXT\" accepts only a\n\
               statement that contains that text. The answer may also be a list of lines.\n\
               With --def NAME, the learner has to write that def. The condition is then tested\n\
               only after a def is entered, and may start games and print. If it is false, the\n\
               learner gets the game that it left. To ask a question instead, see `help ask`.",
        example: "size 1 2\n* *\ngoal \"Clear the board.\" left() == 0 --answer \"touch 0 0\"",
    },
    Topic {
        name: "time",
        aliases: &["quiet"],
        text: "time STATEMENT reports on standard error how long the statement took.\n\
               quiet STATEMENT runs it without printing its results.\n\
               Either word may also stand before a block, such as a loop.",
        example: "board 1000\ntime quiet for id in 1..=1000\n  insert $id $id 1\nend",
    },
    Topic {
        name: "going-back",
        aliases: &["back"],
        text: "Four commands bring something back, and each reaches a different distance.\n\
               `undo` takes back a step of the game that you are playing.\n\
               `restore` brings back a whole game that you replaced or dropped, as with `deal`.\n\
               `resume` brings back the games, defs and variables from before you last left.\n\
               `load` returns to a position that you kept in a variable with position().\n\
               None of them opens a file. To load a file that `save` wrote, use `source FILE`.",
        example: "deal\nlet start = position()\ntouch groups()[0]\nundo\nboard 8\nrestore\nload $start",
    },
    Topic {
        name: "prompt",
        aliases: &["_", "startup"],
        text: "At the prompt, $_ is the last value that an expression or a command has shown.\n\
               `echo`, pictures and pages of text leave it as it is.\n\
               When the prompt opens in a terminal, it runs ~/.config/boardsh/startup.board, if that\n\
               exists. Put the defs there that you always want. Scripts do not see them.\n\
               If $XDG_CONFIG_HOME is set, it takes the place of ~/.config. On Windows, %APPDATA% does.\n\
               The defs and variables that you type are kept when you leave, for `resume`.",
        example: "; At the prompt, type 6 * 7, and then $_ + 1.",
    },
    Topic {
        name: "grade",
        aliases: &[],
        text: "`boardsh grade` builds your own program for Same or for the player board, checks it\n\
               against each rule, and shows the smallest input that breaks it. It also grades a whole\n\
               class. Run it in a terminal, and not at this prompt. `boardsh grade --help` lists its\n\
               options.",
        example: "; In a terminal, in the folder of your sources: boardsh grade same .",
    },
    Topic {
        name: "debug",
        aliases: &[],
        text: "`boardsh debug` opens this prompt with your own program following the game. It tells\n\
               you when your program's answer differs, and `compare` shows the lines that it ran.\n\
               Run it in a terminal, and not at this prompt. `boardsh debug --help` lists its options.",
        example: "; In a terminal, in the folder of your sources: boardsh debug players .",
    },
    Topic {
        name: "report",
        aliases: &[],
        text: "`boardsh report` acts as the program of the Same assignment: it reads sgIn.txt and\n\
               writes sgOut.txt, which you can compare with your own program's. Run it in a terminal,\n\
               and not at this prompt. `boardsh report --help` lists its options.",
        example: "; In a terminal, in the folder of sgIn.txt: boardsh report",
    },
];
